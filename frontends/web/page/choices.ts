// All that can be clicked in place of typing: the rows of buttons under the text, and the links in
// it.

import { button, byId, isTouchScreen, make } from "./elements";
import type { Engine } from "./engine";
import { keyButtons } from "./keys";
import type { Choice, Key, View } from "./protocol";
import type { WorkWatcher } from "./task_queue";
import { VerbMenu } from "./verb_menu";

export interface ChoiceListener extends WorkWatcher {
  enter(command: string): void;
  /** Puts the start of a command in the line. */
  begin(command: string): void;
  press(key: Key): void;
  interrupt(): void;
  readOn(): void;
}

const mostCompletions = 6;

/** Nothing if it has no buttons. */
function row(name: string, className: string, buttons: HTMLElement[]): HTMLElement[] {
  if (buttons.length === 0) return [];
  return [make("div", { className, role: "group", ariaLabel: name }, ...buttons)];
}

export class Choices {
  private readonly rows = byId("choices");
  private readonly menu = new VerbMenu((choice) => {
    this.choose(choice);
  });
  private view: View | undefined;
  private shown = "";

  constructor(
    private readonly engine: Engine,
    private readonly listener: ChoiceListener,
  ) {
    // A press on a button must not take the focus from the line, or a phone's keyboard would close.
    this.rows.onmousedown = (event) => {
      event.preventDefault();
    };
    const text = byId("text");
    text.onclick = (event) => {
      this.follow(event);
    };
    text.onkeydown = (event) => {
      if (event.key === "Enter" || event.key === " ") this.follow(event);
    };
  }

  show(view: View): void {
    this.view = view;
    // Buttons that have not changed are left, so that a timer does not take the focus off them.
    const wanted = JSON.stringify([
      view.wait.kind,
      view.stage?.held,
      view.suggestion,
      view.clickables,
    ]);
    if (wanted === this.shown) return;
    this.shown = wanted;
    this.menu.close();
    this.rows.replaceChildren(...this.rowsFor(view));
  }

  /** A phone has no Tab key, so there the completions of a word are buttons. */
  offerCompletions(lines: string[]): void {
    if (!isTouchScreen() || !this.view) return;
    if (lines.length === 0) {
      this.show(this.view);
      return;
    }
    this.shown = "";
    const buttons = lines.slice(0, mostCompletions).map((line) =>
      button(/[^ ,."]* $/.exec(line)?.[0] ?? line, () => {
        this.listener.begin(line);
        this.offerCompletions([]);
      }),
    );
    this.rows.replaceChildren(...row("Completions", "completions", buttons));
  }

  private rowsFor({ wait, stage, suggestion, clickables }: View): HTMLElement[] {
    const { listener } = this;
    const only = (label: string, action: () => void): HTMLElement[] =>
      row(label, "answers", [button(label, action)]);
    if (wait.kind === "busy") return only("Stop this turn", listener.interrupt.bind(listener));
    if (stage?.held) return only("Read on", listener.readOn.bind(listener));
    if (wait.kind === "key") return row("Keys", "keys", this.keys());

    const buttons = (choices: Choice[]): HTMLElement[] =>
      choices.map((each) => this.buttonFor(each));
    const things = (carried: boolean): HTMLElement[] =>
      clickables.things
        .filter((thing) => thing.carried === carried)
        .map(({ thing, label }) => {
          const element = button(label, () => {
            listener.watch(this.offerVerbs(element, thing));
          });
          return Object.assign(element, { ariaHasPopup: "menu" });
        });
    const meant = suggestion === undefined ? [] : [suggestion];
    const answers = meant.map((label) => ({
      label,
      command: label,
      unfinished: false,
      choices: [],
    }));
    return [
      ...row("Answers", "answers", buttons([...answers, ...clickables.answers])),
      ...row("Go", "offers exits", buttons(clickables.exits)),
      ...row("Here", "offers", things(false)),
      ...row("Held", "offers", things(true)),
      ...row("Do", "offers", buttons(clickables.commands)),
    ];
  }

  private keys(): HTMLElement[] {
    return keyButtons.map(([label, ariaLabel, key]) =>
      button(
        label,
        () => {
          if (key) this.listener.press(key);
        },
        { ariaLabel },
      ),
    );
  }

  private buttonFor(choice: Choice): HTMLElement {
    const element = button(choice.label, () => {
      if (choice.choices.length > 0) this.menu.open(element, choice.choices);
      else this.choose(choice);
    });
    return element;
  }

  private choose({ command, unfinished }: Choice): void {
    if (unfinished) this.listener.begin(command);
    else this.listener.enter(command);
  }

  private follow(event: Event): void {
    const link = event.target instanceof Element && event.target.closest<HTMLElement>(".link");
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    const { thing, command } = link.dataset;
    if (command === undefined) this.listener.watch(this.offerVerbs(link, Number(thing)));
    else this.listener.enter(command);
  }

  private async offerVerbs(anchor: HTMLElement, thing: number): Promise<void> {
    this.menu.open(anchor, (await this.engine.ask("verbs", { thing })).choices);
  }
}
