// Does what the engine asks of the page besides showing the game, mostly for a meta command.

import { byId, make } from "./elements";
import type { Engine } from "./engine";
import { showHelp } from "./help_panel";
import type { Panel } from "./panel";
import type { Cue } from "./protocol";
import type { SavesPanel } from "./saves_panel";
import { type Settings, themes } from "./settings";
import type { Sounds } from "./sounds";
import { inCells } from "./styled_text";

export class Cues {
  constructor(
    private readonly engine: Engine,
    private readonly settings: Settings,
    private readonly panel: Panel,
    private readonly saves: SavesPanel,
    private readonly sounds: Sounds,
    private readonly notify: (text: string) => void,
  ) {}

  async heed(cue: Cue): Promise<void> {
    switch (cue.kind) {
      case "notice":
        byId("notice").textContent = cue.text;
        break;
      case "page":
        this.showPage(cue.title, cue.lines.join("\n"), cue.drawing);
        break;
      case "bleep":
        this.sounds.bleep(cue.high);
        break;
      case "theme":
        this.changeTheme(cue.name);
        break;
      case "mute":
        this.settings.set("sound", this.settings.get("sound") === "on" ? "off" : "on");
        this.notify(`The sound is ${this.settings.get("sound")}.`);
        break;
      case "options":
        this.panel.show("Options", this.settings.controls());
        break;
      case "help":
        await showHelp(this.engine, this.panel);
        break;
      case "download":
        await this.saves.download(`files/${cue.name}`, cue.name);
    }
  }

  private showPage(title: string, text: string, drawing: boolean): void {
    const className = drawing ? "drawing" : "lines";
    this.panel.show(title, [make("div", { className }, ...(drawing ? inCells(text) : [text]))]);
  }

  private changeTheme(name: string): void {
    const next = themes[(themes.indexOf(this.settings.get("theme")) + 1) % themes.length];
    const theme = name === "" ? next : themes.find((each) => each === name);
    if (theme) this.settings.set("theme", theme);
    this.notify(theme ? `The theme is ${theme}.` : `The themes are ${themes.join(", ")}.`);
  }
}
