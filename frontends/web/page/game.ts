// Joins the parts of the page: it sends each input to the engine in its turn, and shows the view
// that comes back.

import { Choices } from "./choices";
import { CommandLine } from "./command_line";
import { Cues } from "./cues";
import { byId, isTouchScreen } from "./elements";
import type { Engine } from "./engine";
import { characterKey, codes, enterKey, spaceKey } from "./keys";
import { Panel } from "./panel";
import { Pictures } from "./pictures";
import type { Input, Key, Position, View } from "./protocol";
import { SavesPanel } from "./saves_panel";
import { Screen } from "./screen";
import type { Settings } from "./settings";
import { Sounds } from "./sounds";
import type { TaskQueue } from "./task_queue";

/** Every turn is saved at once with one level of undo, and all are added after this long a pause. */
const undoSaveDelay = 300;

export class Game {
  readonly panel: Panel;

  private readonly screen: Screen;
  private readonly line: CommandLine;
  private readonly choices: Choices;
  private readonly saves: SavesPanel;
  private readonly sounds: Sounds;
  private readonly cues: Cues;

  private view: View | undefined;
  private interrupting = false;
  private gameTimer: ReturnType<typeof setTimeout> | undefined;
  private undoSaveTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly settings: Settings,
    private readonly tasks: TaskQueue,
  ) {
    this.panel = new Panel(() => void engine.ask("stopClock"));
    this.screen = new Screen(engine, new Pictures(engine), this);
    this.line = new CommandLine(engine, this);
    this.choices = new Choices(engine, this);
    this.saves = new SavesPanel(engine, this.panel, this);
    this.sounds = new Sounds(engine, (serial, failed) => {
      this.queue({ kind: "silence", serial, failed });
    });
    this.cues = new Cues(engine, settings, this.panel, this.saves, this.sounds, (text) => {
      this.queue({ kind: "notify", text });
    });
  }

  start(resumed: boolean): void {
    this.tasks.add(async () => {
      await this.screen.showCover();
      await this.send({ kind: "resize", room: this.screen.fit(this.settings.textScale) }, true);
      this.screen.open(resumed);
      this.focusUnlessTouch();
      this.listen();
    });
  }

  /** For good, since another tab has the game. */
  stop(): void {
    this.tasks.close();
    this.sounds.stopAll();
  }

  // What the player does.

  enter(text: string, endedBy?: Key): void {
    this.focusUnlessTouch();
    this.tasks.add(async () => {
      // A line that was typed ahead may meet a wait for a key.
      if (this.view?.wait.kind === "key" && !text.startsWith("/")) {
        await this.play({ kind: "key", key: text === "" ? enterKey : characterKey(text) });
      } else if (text === "" && !endedBy && this.screen.hasMore) {
        await this.turnPageNow(1);
      } else {
        await this.play({ kind: "line", text, ...(endedBy && { key: endedBy }) });
      }
    });
  }

  begin(command: string): void {
    this.line.text = command;
    this.line.focus();
  }

  press(key: Key): void {
    this.tasks.add(() => this.pressNow(key));
  }

  typed(completions: string[]): void {
    this.choices.offerCompletions(completions);
    this.tasks.add(async () => {
      const { view, line } = this;
      if (view?.stage?.held && view.wait.kind === "line" && line.text !== "") {
        await this.send({ kind: "readOn", toEnd: true });
      }
      while (this.view?.wait.kind === "key") {
        const character = line.takeCharacter();
        if (character === undefined) break;
        await this.pressNow(characterKey(character));
      }
    });
  }

  /** On the upper window or the stage, or with no position on the text. */
  click(at?: Position, double = false): void {
    const wait = this.view?.wait;
    const code = double ? codes.doubleClick : codes.click;
    if (at && this.view?.stage?.held) this.readOn();
    else if (wait?.kind === "key") this.press(at ? { code, at } : spaceKey);
    else if (at && wait?.kind === "line" && wait.terminators.includes(code)) {
      this.enter(this.line.take(), { code, at });
    } else if (at) this.line.focus();
    this.focusUnlessTouch();
  }

  answer(text: string | null): void {
    this.focusUnlessTouch();
    this.tasks.add(() => this.play({ kind: "answer", text }));
  }

  importFile(name: string): void {
    this.enter(`/import ${name}`);
    this.tasks.add(() => this.engine.ask("deleteFile", { name }));
  }

  interrupt(): void {
    this.interrupting = true;
  }

  readOn(): void {
    this.turnPage(1);
  }

  turnPage(direction: 1 | -1): void {
    this.tasks.add(() => this.turnPageNow(direction));
  }

  refit(): void {
    this.tasks.add(() =>
      this.send({ kind: "resize", room: this.screen.fit(this.settings.textScale) }),
    );
  }

  watch(work: Promise<unknown>): void {
    this.tasks.add(() => work);
  }

  private listen(): void {
    byId("undo").onclick = this.enter.bind(this, "/undo", undefined);
    byId("saves").onclick = () => {
      this.tasks.add(() => this.saves.show());
    };
    for (const kind of ["options", "help"] as const) {
      byId(kind).onclick = () => {
        this.watch(this.cues.heed({ kind }));
      };
    }
    this.settings.onChange = (setting) => {
      if (setting !== "sound") this.refit();
      else this.queue({ kind: "mute", muted: this.settings.get("sound") === "off" });
    };
    new ResizeObserver(this.refit.bind(this)).observe(byId("screen"));
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.view?.wait.kind === "busy") this.interrupt();
    });
    document.addEventListener("visibilitychange", () => {
      this.tasks.add(() => this.engine.ask("saveWithUndo"));
    });
  }

  private focusUnlessTouch(): void {
    if (!isTouchScreen()) this.line.focus();
  }

  private queue(input: Input): void {
    this.tasks.add(() => this.send(input));
  }

  private async pressNow(key: Key): Promise<void> {
    const readsOn = [spaceKey, enterKey].some(
      (each) => JSON.stringify(each) === JSON.stringify(key),
    );
    if (this.view?.stage?.held || (readsOn && this.screen.hasMore)) await this.turnPageNow(1);
    else await this.play({ kind: "key", key });
  }

  private async turnPageNow(direction: 1 | -1): Promise<void> {
    if (!this.screen.turnPage(direction)) await this.send({ kind: "readOn", toEnd: false });
  }

  /** Sends an input of the player's, and saves what comes of it. */
  private async play(input: Input): Promise<void> {
    clearTimeout(this.undoSaveTimer);
    this.screen.expectReply();
    await this.send(input, true);
    await this.engine.ask("autosave");
    this.undoSaveTimer = setTimeout(() => {
      this.tasks.add(() => this.engine.ask("saveWithUndo"));
    }, undoSaveDelay);
  }

  /** `endsWait` is whether the game will then be at a new wait, with a new timer. */
  private async send(input: Input, endsWait = false): Promise<void> {
    let view = await this.engine.send(input, this.line.text);
    for (this.interrupting = false; view.wait.kind === "busy";) {
      await this.show(view);
      const kind = (this.interrupting as boolean) ? "interrupt" : "show";
      view = await this.engine.send({ kind }, this.line.text);
    }
    await this.show(view);
    if (!endsWait) return;
    const { wait } = view;
    if (wait.kind === "line" && wait.preloaded !== "") this.line.text = wait.preloaded;
    if (wait.kind === "question") await this.saves.ask(wait);
    this.setTimer("timeout" in wait ? wait.timeout : 0);
  }

  private async show(view: View): Promise<void> {
    this.view = view;
    this.choices.show(view);
    await this.screen.show(view);
    this.line.show(view, this.screen.roomToType());
    for (const order of view.sounds) this.sounds.obey(order);
    for (const cue of view.cues) await this.cues.heed(cue);
  }

  /** The game's timer stands still while the player is elsewhere, or has something to read. */
  private setTimer(timeout: number): void {
    clearTimeout(this.gameTimer);
    this.gameTimer = undefined;
    if (timeout === 0) return;
    const timer = setTimeout(() => {
      this.tasks.add(async () => {
        if (timer !== this.gameTimer) return;
        const commanding = this.line.text.startsWith("/");
        if (document.hidden || this.panel.isOpen || this.screen.hasMore || commanding) {
          this.setTimer(timeout);
        } else {
          await this.send({ kind: "timeout" }, true);
        }
      });
    }, timeout);
    this.gameTimer = timer;
  }
}
