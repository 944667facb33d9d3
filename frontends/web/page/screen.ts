// All that shows of the game: its text under an upper window, or else a version 6 story's stage.
// The text is there behind a stage too, for a screen reader and for whoever reads back.

import { byId, make } from "./elements";
import type { Engine } from "./engine";
import type { Pictures } from "./pictures";
import type { Position, Room, View } from "./protocol";
import { StageView } from "./stage_view";
import { setColours } from "./styled_text";
import type { WorkWatcher } from "./task_queue";
import { TextView } from "./text_view";
import { UpperView } from "./upper_view";

export interface ScreenListener extends WorkWatcher {
  /** With no position, the click was on the text. */
  click(at?: Position, double?: boolean): void;
  refit(): void;
}

const announcementsKept = 5;

export class Screen {
  private readonly text: TextView;
  private readonly upper: UpperView;
  private readonly stage: StageView;
  private readonly switchButton = byId("switch");

  private view: View | undefined;
  private opened = false;
  /** What shows in place of a stage. */
  private instead: "title" | "text" | undefined;

  constructor(
    engine: Engine,
    private readonly pictures: Pictures,
    private readonly listener: ScreenListener,
  ) {
    this.text = new TextView(engine, pictures, listener);
    this.upper = new UpperView(listener.click.bind(listener));
    this.stage = new StageView(pictures, listener.click.bind(listener));
    byId("reading").onclick = ({ target }) => {
      const onControl = target instanceof Element && target.closest("button, input");
      if (!onControl && !this.instead && getSelection()?.isCollapsed) listener.click();
    };
    this.switchButton.onclick = () => {
      this.showInstead(this.instead ? undefined : "text");
    };
    byId("begin").onclick = () => {
      this.showInstead(undefined);
    };
    byId("more").onclick = () => {
      this.text.turnPage(1);
    };
  }

  async showCover(): Promise<void> {
    const cover = await this.pictures.image("");
    if (cover) byId("cover").append(Object.assign(cover, { alt: "The cover" }));
  }

  /** The first view has been shown. */
  open(resumed: boolean): void {
    this.opened = true;
    if (this.view?.stage && !resumed) this.showInstead("title");
    this.text.scrollToOpening(resumed);
  }

  fit(textScale: number): Room {
    return { upperColumns: this.upper.columns(), ...this.stage.fit(textScale) };
  }

  expectReply(): void {
    if (this.instead === "title") this.showInstead(undefined);
    this.text.expectReply();
    byId("notice").textContent = "";
  }

  async show(view: View): Promise<void> {
    this.view = view;
    await this.stage.show(view.stage);
    const hasNewText = await this.text.show(view);
    this.upper.show(view);
    setColours(document.body, view.stage || !view.page.paper ? {} : view.page);
    this.arrange();
    if (hasNewText && this.opened) this.text.scrollToReply();
    this.announce(view.speech);
  }

  /** Where typing shows, unless that is after the text. */
  roomToType(): DOMRect | undefined {
    if (!this.showsStage()) return this.upper.roomToType();
    const { wait, stage } = this.view ?? {};
    return wait?.kind === "over" || stage?.held ? undefined : this.stage.roomToType();
  }

  /** Whether there is something to read before the game goes on. */
  get hasMore(): boolean {
    if (this.instead === "title") return true;
    return this.showsStage() ? this.view?.stage?.held === true : this.text.hasMore;
  }

  /** Gives false if it is the stage that must turn its page, which the engine does. */
  turnPage(direction: 1 | -1): boolean {
    if (this.showsStage()) {
      if (direction === 1) return false;
      this.showInstead("text");
    } else if (direction === 1 && this.instead && !(this.instead === "text" && this.text.hasMore)) {
      this.showInstead(undefined);
    } else {
      this.text.turnPage(direction);
    }
    return true;
  }

  private showsStage(): boolean {
    return this.view?.stage !== undefined && !this.instead;
  }

  private showInstead(instead: "title" | "text" | undefined): void {
    this.instead = instead;
    this.arrange();
    if (instead === "text") this.text.scrollToOpening(true);
    this.listener.refit();
  }

  private arrange(): void {
    const hasStage = this.view?.stage !== undefined;
    document.body.dataset["shows"] = hasStage ? (this.instead ?? "stage") : "text";
    document.body.dataset["wait"] = this.view?.wait.kind ?? "";
    document.body.toggleAttribute("data-held", this.view?.stage?.held === true);
    this.switchButton.hidden = !hasStage;
    this.switchButton.ariaPressed = String(this.instead === "text");
  }

  /** Only this region is live, and each piece of text is put in it once. */
  private announce(speech: string): void {
    const words = speech.replace(/(^|\n)> ?$/, "").trim();
    if (words === "") return;
    const region = byId("speech");
    region.append(make("p", {}, words));
    if (region.childElementCount > announcementsKept) region.firstChild?.remove();
  }
}
