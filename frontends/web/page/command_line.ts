// The line in which the player types, with its history and completion. It also takes the keys for
// a story that waits for one, since a phone's keyboard types only into a field.

import { byId } from "./elements";
import type { Engine } from "./engine";
import { keyNamed } from "./keys";
import type { Key, View } from "./protocol";
import { setColours } from "./styled_text";
import type { WorkWatcher } from "./task_queue";

export interface LineListener extends WorkWatcher {
  enter(text: string, endedBy?: Key): void;
  press(key: Key): void;
  /** The line has changed, and these are the whole lines that its last word could become. */
  typed(completions: string[]): void;
  turnPage(direction: 1 | -1): void;
}

export class CommandLine {
  private readonly frame = byId("prompt");
  private readonly field = byId("line") as HTMLInputElement;
  private view: View | undefined;
  private completions: string[] = [];
  /** How many lines back the field is in the history, and what it held before. */
  private recall = { depth: 0, draft: "" };

  constructor(
    private readonly engine: Engine,
    private readonly listener: LineListener,
  ) {
    this.field.oninput = () => {
      listener.watch(this.noteTyping());
    };
    this.field.onpaste = (event) => {
      this.paste(event);
    };
    addEventListener("keydown", (event) => {
      if (this.isForLine(event) && this.useKey(event)) event.preventDefault();
    });
  }

  get text(): string {
    return this.field.value;
  }

  set text(text: string) {
    this.field.value = text;
    this.completions = [];
  }

  take(): string {
    const { text } = this;
    this.text = "";
    this.recall.depth = 0;
    return text;
  }

  /** Takes the first character that has been typed, unless it begins a meta command. */
  takeCharacter(): string | undefined {
    if (this.text === "//") return this.take().slice(1);
    const [first] = this.text;
    if (first === undefined || first === "/") return undefined;
    this.text = this.text.slice(first.length);
    return first;
  }

  focus(): void {
    this.field.focus({ preventScroll: true });
  }

  /** `place` is where in the window the line stands, if it is not after the text. */
  show(view: View, place: DOMRect | undefined): void {
    this.view = view;
    const { kind } = view.wait;
    this.field.placeholder = kind === "key" && !place ? "Press a key" : (view.suggestion ?? "");
    this.field.ariaLabel = kind === "key" ? "Press a key" : "Command";
    this.frame.classList.toggle("placed", place !== undefined);
    setColours(this.field, place && view.typing.ink ? { ink: view.typing.ink } : {});
    for (const side of ["left", "top", "width", "height"] as const) {
      this.frame.style.setProperty(`--${side}`, place ? `${place[side]}px` : null);
    }
  }

  private wantsKey(): boolean {
    return this.view?.wait.kind === "key" && !this.text.startsWith("/");
  }

  /** Typing goes to the line wherever the focus is, unless something there has a use for the key. */
  private isForLine({
    target,
    key,
    ctrlKey,
    altKey,
    metaKey,
    isComposing,
  }: KeyboardEvent): boolean {
    if (ctrlKey || altKey || metaKey || isComposing) return false;
    if (target === this.field) return true;
    if (!(target instanceof Element) || target.closest("dialog, [role=menu]")) return false;
    const onControl = target.closest("button, [role=button]") !== null;
    const prints = /^\S$/u.test(key);
    if (!prints && (onControl || key === "Tab" || key === "Shift")) return false;
    if (!prints && target.id === "reading" && !this.wantsKey()) return false;
    this.focus();
    return true;
  }

  /** Gives whether the key has been dealt with. */
  private useKey({ key: name, shiftKey }: KeyboardEvent): boolean {
    const key = keyNamed(name);
    const wait = this.view?.wait;
    if (key && this.wantsKey()) {
      this.listener.press(key);
    } else if (
      key &&
      "code" in key &&
      wait?.kind === "line" &&
      wait.terminators.includes(key.code)
    ) {
      this.listener.enter(this.take(), key);
    } else if (name === "Enter") {
      this.listener.enter(this.take());
    } else if (name === "PageUp" || name === "PageDown") {
      this.listener.turnPage(name === "PageUp" ? -1 : 1);
    } else if (name === " " && this.text === "" && !this.wantsKey()) {
      this.listener.turnPage(1);
    } else if (name === "ArrowUp" || name === "ArrowDown") {
      this.recallLine(name === "ArrowUp" ? 1 : -1);
    } else if (name === "Escape") {
      this.take();
      this.listener.typed([]);
    } else {
      return name === "Tab" && !shiftKey && this.complete();
    }
    return true;
  }

  private recallLine(step: number): void {
    const history = this.view?.history ?? [];
    if (this.recall.depth === 0) this.recall.draft = this.text;
    this.recall.depth = Math.min(Math.max(this.recall.depth + step, 0), history.length);
    this.text = history[history.length - this.recall.depth] ?? this.recall.draft;
  }

  /** After the last choice it gives false, and Tab moves the focus on as it usually does. */
  private complete(): boolean {
    const next = this.text === "" ? this.view?.suggestion : this.completions.shift();
    if (next !== undefined) this.field.value = next;
    return next !== undefined;
  }

  private async noteTyping(): Promise<void> {
    const { text } = this;
    const start = /[^ ,."]*$/.exec(text)?.[0] ?? "";
    this.completions = [];
    if (start !== "" && !this.wantsKey()) {
      const { words } = await this.engine.ask("complete", { start });
      if (this.text !== text) return;
      this.completions = words.map((word) => `${text.slice(0, -start.length)}${word} `);
    }
    this.listener.typed([...this.completions]);
  }

  /** Each whole line of a paste is a command. */
  private paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const lines = (this.take() + pasted).split(/\r\n?|\n/);
    this.text = lines.pop() ?? "";
    for (const line of lines) this.listener.enter(line);
  }
}
