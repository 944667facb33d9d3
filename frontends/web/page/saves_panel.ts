// The panels in which games are saved and restored, and files come and go. Each button ends as a
// meta command or as the answer to a question, so the engine does the work.

import { button, isTouchScreen, make } from "./elements";
import type { Engine } from "./engine";
import type { Panel } from "./panel";
import type { Bytes, Question, SaveSummary } from "./protocol";
import type { WorkWatcher } from "./task_queue";

export interface SavesListener extends WorkWatcher {
  enter(command: string): void;
  /** Null cancels. */
  answer(text: string | null): void;
  /** Restores from one of the engine's files, and then deletes that. */
  importFile(name: string): void;
}

const largestFile = 32 << 20;

function download(name: string, contents: Bytes | string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL.bind(URL), 60_000, href);
}

function describe({ room, score, moves, time }: SaveSummary): string {
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [room, score && `score ${score}`, `moves ${moves}`, when].filter(Boolean).join(" · ");
}

function listed(name: string, detail: string, actions: Record<string, () => void>): HTMLElement {
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, action, { ariaLabel: `${label} ${name}` }),
  );
  const about = make("div", {}, make("strong", {}, name), make("small", {}, detail));
  return make("li", {}, about, make("div", { className: "buttons" }, ...buttons));
}

function section(heading: string, items: HTMLElement[]): HTMLElement[] {
  return items.length === 0 ? [] : [make("h3", {}, heading), make("ul", {}, ...items)];
}

/** A field and its button. An empty field stands for the suggestion. */
function nameForm(
  label: string,
  suggestion: string,
  action: string,
  use: (name: string) => void,
): HTMLElement {
  const field = make("input", { ariaLabel: label, placeholder: suggestion || label });
  Object.assign(field, { maxLength: 200, autocomplete: "off", autofocus: !isTouchScreen() });
  const form = make("form", {}, field, make("button", { className: "main" }, action));
  // The key and the click are used, since a frame may forbid forms to be submitted.
  form.onkeydown = form.onclick = (event: Event) => {
    const pressed = event instanceof KeyboardEvent && event.key === "Enter";
    if (!pressed && !(event.type === "click" && event.target === form.lastChild)) return;
    event.preventDefault();
    use(field.value.trim() || suggestion);
  };
  return form;
}

export class SavesPanel {
  constructor(
    private readonly engine: Engine,
    private readonly panel: Panel,
    private readonly listener: SavesListener,
  ) {}

  async ask(question: Question): Promise<void> {
    if (question.about === "confirm") this.confirm(question);
    else if (question.about === "file") this.askForFile(question);
    else await this.show(question);
  }

  /** With a question, it is the game that wants to save or restore. */
  async show(question?: Question): Promise<void> {
    const { saves, files } = await this.engine.ask("stored");
    const use = (about: "save" | "restore", name: string): void => {
      if (question?.about === about) this.answer(name);
      else this.enter(`/${about} ${name}`);
    };
    const save = (name: string): void => {
      // Some browsers then no longer clear the saves to make room. Others have no such function.
      if ("storage" in navigator) void navigator.storage.persist().catch(() => false);
      use("save", name);
    };
    const watched = (work: () => Promise<void>) => (): void => {
      this.listener.watch(work());
    };
    const suggestion = question?.about === "save" ? question.suggestion : "";
    const savedGames = saves.map((each) =>
      listed(each.name, describe(each), {
        Restore: use.bind(null, "restore", each.name),
        Download: watched(() => this.download(`saves/${each.name}`, `${each.name}.save`)),
        Delete: this.enter.bind(this, `/delete ${each.name}`),
      }),
    );
    const otherFiles = files.map((name) =>
      listed(name, "", {
        Download: watched(() => this.download(`files/${name}`, name)),
        Delete: watched(() =>
          this.engine.ask("deleteFile", { name }).then(() => this.show(question)),
        ),
      }),
    );
    this.panel.show(
      question?.about === "restore" ? "Restore" : "Saves",
      [
        ...(question?.about === "restore" ? [] : [nameForm("Name", suggestion, "Save", save)]),
        ...section("Saved games", savedGames),
        ...section("Files", otherFiles),
        make(
          "div",
          { className: "buttons" },
          this.filePicker("Open a save or transcript…", (name, bytes) => this.open(name, bytes)),
          button("Download the transcript", watched(this.downloadTranscript.bind(this))),
          button("Start again", this.enter.bind(this, "/restart")),
        ),
      ],
      question && this.answer.bind(this, null),
    );
  }

  async download(key: string, name: string): Promise<void> {
    const { bytes } = await this.engine.ask("entry", { key });
    if (bytes) download(name, bytes);
  }

  private confirm({ prompt }: Question): void {
    const yes = button("Yes", this.answer.bind(this, "yes"), { className: "main" });
    const no = button("No", this.answer.bind(this, "no"), { autofocus: true });
    const buttons = make("div", { className: "buttons" }, yes, no);
    this.panel.show(prompt, [buttons], this.answer.bind(this, null));
  }

  private askForFile({ prompt, suggestion }: Question): void {
    const picker = this.filePicker("Choose a file…", async (name, bytes) => {
      this.answer((await this.engine.ask("addFile", { name, bytes })).name);
    });
    this.panel.show(
      prompt,
      [nameForm("File", suggestion, "OK", this.answer.bind(this)), picker],
      this.answer.bind(this, null),
    );
  }

  private filePicker(
    label: string,
    use: (name: string, bytes: Bytes) => Promise<void>,
  ): HTMLElement {
    const input = make("input", { type: "file" });
    input.onchange = async () => {
      const file = input.files?.[0];
      if (!file) return;
      if (file.size <= largestFile) await use(file.name, new Uint8Array(await file.arrayBuffer()));
      else this.showInstead(file.name, "This file is larger than the limit of 32 MB.");
    };
    return button(label, input.click.bind(input));
  }

  private async open(name: string, bytes: Bytes): Promise<void> {
    if (/\.(txt|transcript|log)$/i.test(name)) {
      this.showInstead(name, new TextDecoder().decode(bytes));
      return;
    }
    const added = await this.engine.ask("addFile", { name, bytes });
    this.panel.close();
    this.listener.importFile(added.name);
  }

  private showInstead(title: string, text: string): void {
    const content = make("div", { className: "lines" }, text);
    this.panel.show(title, [content], this.answer.bind(this, null));
  }

  private async downloadTranscript(): Promise<void> {
    download(`${document.title} transcript.txt`, (await this.engine.ask("transcript")).text);
  }

  private enter(command: string): void {
    this.panel.close();
    this.listener.enter(command);
  }

  private answer(text: string | null): void {
    this.panel.close();
    this.listener.answer(text);
  }
}
