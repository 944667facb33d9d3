// The small menu that opens beside a thing, with what can be done to it.

import { button, byId } from "./elements";
import type { Choice } from "./protocol";

const gap = 6;

export class VerbMenu {
  private readonly menu = byId("verbs");
  private anchor: HTMLElement | undefined;

  constructor(private readonly choose: (choice: Choice) => void) {
    this.menu.onkeydown = (event) => {
      this.useKey(event);
    };
    addEventListener("pointerdown", ({ target }) => {
      if (!(target instanceof Node && this.menu.contains(target))) this.close();
    });
  }

  open(anchor: HTMLElement, choices: Choice[]): void {
    if (choices.length === 0) return;
    this.anchor = anchor;
    this.menu.ariaLabel = anchor.textContent;
    this.menu.replaceChildren(...choices.map((choice) => this.itemFor(anchor, choice)));
    this.menu.hidden = false;

    const beside = anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.menu;
    const { clientWidth, clientHeight } = document.body;
    const fitsBelow = beside.bottom + height + 2 * gap < clientHeight;
    const top = fitsBelow ? beside.bottom + gap : beside.top - gap - height;
    this.menu.style.top = `${Math.max(top, gap)}px`;
    this.menu.style.left = `${Math.max(Math.min(beside.left, clientWidth - width - gap), gap)}px`;
    this.items()[0]?.focus({ preventScroll: true });
  }

  close(): void {
    this.menu.hidden = true;
  }

  private items(): HTMLElement[] {
    return [...this.menu.querySelectorAll("button")];
  }

  private itemFor(anchor: HTMLElement, choice: Choice): HTMLElement {
    const opensMore = choice.choices.length > 0;
    const act = (): void => {
      this.close();
      if (opensMore) this.open(anchor, choice.choices);
      else this.choose(choice);
    };
    return button(choice.label, act, { role: "menuitem", ariaHasPopup: opensMore ? "menu" : null });
  }

  private useKey(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step !== undefined) {
      const items = this.items();
      const now = items.findIndex((item) => item === event.target);
      items.at((now + step) % items.length)?.focus();
    } else if (event.key === "Escape" || event.key === "Tab") {
      this.close();
      this.anchor?.focus({ preventScroll: true });
    } else {
      return;
    }
    event.preventDefault();
  }
}
