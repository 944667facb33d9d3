// The page's help, and the licences of what is inside it.

import { button, make } from "./elements";
import { embeddedFile } from "./embedded";
import type { Engine } from "./engine";
import type { Panel } from "./panel";

const introduction =
  "Type what you want to do, such as LOOK, GO NORTH, TAKE LAMP or INVENTORY. The game is saved " +
  "in this browser after every turn, and is here when you come back.";

const keys: [string, string][] = [
  ["Up, Down", "go through your earlier commands"],
  ["Tab", "complete a word that you have seen"],
  ["Space, Page Down", "read on"],
  ["Page Up", "read back"],
];

/** A page holds one game, and has no menu of others. */
const withoutUse = /^\/(eject|trace) /;

function definitions(rows: [string, string][]): HTMLElement {
  const cells = rows.flatMap(([term, meaning]) => [make("dt", {}, term), make("dd", {}, meaning)]);
  return make("dl", {}, ...cells);
}

async function showLicences(panel: Panel): Promise<void> {
  const text = new TextDecoder().decode(await embeddedFile("licences"));
  panel.show("Licences", [make("div", { className: "lines licences" }, text)]);
}

export async function showHelp(engine: Engine, panel: Panel): Promise<void> {
  const { commands } = await engine.ask("commands");
  panel.show("How to play", [
    make("p", {}, introduction),
    make("h3", {}, "Keys"),
    definitions(keys),
    make("h3", {}, "Commands that any game takes"),
    definitions(commands.filter(([usage]) => !withoutUse.test(usage))),
    make("p", {}, "This page was made with Twinlamp."),
    button("Licences", () => void showLicences(panel)),
  ]);
}
