// Starts the page: loads the engine, opens the game's store, and resumes or begins the game.

import { button, byId, make } from "./elements";
import { embeddedFile } from "./embedded";
import { Engine } from "./engine";
import { Game } from "./game";
import type { Bytes } from "./protocol";
import { Settings } from "./settings";
import { Store } from "./store";
import { TaskQueue } from "./task_queue";

/** What frontends/publishing/page.cpp says of the game. */
interface About {
  /** Of the cartridge's file. */
  name: string;
  language: string;
  seed?: number;
  /** The same in every release of the game. */
  storageName: string;
}

const notSaving =
  "This browser is not letting the page store anything, so the game will be lost when you " +
  "leave. To keep it, make a save under Saves and download that.";

function warn(text: string): void {
  const warning = byId("warning");
  if (warning.textContent !== text) warning.textContent = text;
}

function reportFailure(error: unknown): void {
  warn(`Something has gone wrong: ${error instanceof Error ? error.message : String(error)}`);
}

async function cartridgeFiles(): Promise<Record<string, Bytes>> {
  const files: Record<string, Bytes> = {};
  for (const name of ["cartridge", "blorb", "story"]) {
    const bytes = await embeddedFile(name);
    if (bytes) files[name] = bytes;
  }
  return files;
}

/** Two stories with one title and no IFID have one storage name, so the later tries the next. */
async function openGame(
  engine: Engine,
  about: About,
  settings: Settings,
): Promise<{ store: Store | undefined; resumed: boolean }> {
  const loading = cartridgeFiles();
  for (let attempt = 1; ; attempt++) {
    const opened = await Store.open(`${about.storageName} ${attempt}`).catch(() => undefined);
    engine.onChanges = (changes) => opened?.store.write(changes);
    const { anotherGame, resumed } = await engine.ask("open", {
      ...about,
      files: await loading,
      stored: opened?.entries ?? [],
      ink: settings.colour("color"),
      paper: settings.colour("backgroundColor"),
      muted: settings.get("sound") === "off",
    });
    if (!anotherGame) return { store: opened?.store, resumed };
  }
}

function giveWay(game: Game): void {
  game.stop();
  const reload = location.reload.bind(location);
  game.panel.show(
    "This game is open in another tab",
    [
      make("p", {}, "It goes on there, so that neither tab overwrites the other's saves."),
      button("Play here instead", reload, { className: "main", autofocus: true }),
    ],
    reload,
  );
}

/** Safari lays its keyboard over the page, where other browsers make the page smaller. */
function keepAboveKeyboard(): void {
  const viewport = visualViewport;
  viewport?.addEventListener("resize", () => {
    const covered = viewport.scale === 1 && viewport.height < innerHeight - 1;
    document.body.style.height = covered ? `${viewport.height}px` : "";
    if (covered) scrollTo(0, 0);
  });
}

async function main(): Promise<void> {
  const engine = new Engine();
  const about = JSON.parse(byId("about").textContent) as About;
  const settings = new Settings(about.storageName);
  keepAboveKeyboard();
  const { store, resumed } = await openGame(engine, about, settings);
  const game = new Game(engine, settings, new TaskQueue(reportFailure, () => store?.settled()));
  if (store) {
    store.onTaken = giveWay.bind(null, game);
    store.onWritten = (succeeded) => {
      warn(succeeded ? "" : notSaving);
    };
  } else {
    warn(notSaving);
  }
  game.start(resumed);
}

main().catch(reportFailure);
