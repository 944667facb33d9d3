// The game's running text, and how far it is scrolled. Only the newest paragraphs are in the page,
// so that a turn takes no longer late in a game. The reader can ask for earlier ones.

import { byId, make } from "./elements";
import type { Engine } from "./engine";
import type { Pictures } from "./pictures";
import type { Paragraph, Run, View } from "./protocol";
import { spanOf, textOf } from "./styled_text";
import type { WorkWatcher } from "./task_queue";

const mostParagraphs = 500;
const mostInReply = 2000;

function nodeOf(run: Run): Node | string {
  if (Object.keys(run).length === 1) return run.text;
  const span = spanOf(run, run.text);
  if (run.thing !== undefined) span.dataset["thing"] = String(run.thing);
  if (run.command !== undefined) span.dataset["command"] = run.command;
  if (run.thing !== undefined || run.command !== undefined) {
    Object.assign(span, { role: "button", tabIndex: 0 }).classList.add("link");
  }
  return span;
}

export class TextView {
  private readonly scroller = byId("reading");
  private readonly text = byId("text");
  private readonly prompt = byId("prompt-text");
  private readonly earlier = byId("earlier");
  private readonly spacer = byId("spacer");

  /** The number of the first paragraph in the page. */
  private first = 0;
  /** The last paragraph is open, and is shown beside the line that is being typed. */
  private open: Paragraph = { number: 0, runs: [] };
  /** The first paragraph of the latest reply. */
  private replyStart = 0;
  /** The first paragraph since the game last wiped its window. */
  private pageStart = 0;
  private oldest = 0;
  private atEnd = false;

  constructor(
    private readonly engine: Engine,
    private readonly pictures: Pictures,
    watcher: WorkWatcher,
  ) {
    this.earlier.onclick = () => {
      watcher.watch(this.showEarlier());
    };
    this.scroller.onscroll = () => {
      this.notePlace();
    };
    new ResizeObserver(() => {
      this.leaveRoomForPage();
      if (this.atEnd) this.scrollTo(Infinity);
    }).observe(this.scroller);
  }

  /** What comes from now on is a new reply. */
  expectReply(): void {
    this.replyStart = this.open.number;
    for (const element of this.text.querySelectorAll(".fresh")) element.classList.remove("fresh");
  }

  /** Gives whether there is more text, or less. */
  async show({ paragraphs, firstParagraph, lastParagraph }: View): Promise<boolean> {
    const before = this.open;
    const changed = new Map([before, ...paragraphs].map((each) => [each.number, each]));
    // A paragraph that has not changed may have become the prompt, if the game has gone back.
    const open = changed.get(lastParagraph) ?? (await this.paragraph(lastParagraph));
    const closed = [...changed.values()].filter(({ number }) => number < lastParagraph);
    closed.sort((one, other) => one.number - other.number);
    const elements = await Promise.all(closed.map((each) => this.elementOf(each)));

    closed.forEach(({ number }, i) => {
      this.place(number, elements[i] as HTMLElement);
    });
    while (this.text.lastChild && this.end() > lastParagraph) this.text.lastChild.remove();
    if (open !== before) this.prompt.replaceChildren(...open.runs.map(nodeOf));
    this.open = open;
    this.oldest = firstParagraph;
    for (const { number, newPage } of [...closed, open]) {
      if (newPage) this.pageStart = Math.max(this.pageStart, number);
    }
    return open.number !== before.number || textOf(open.runs) !== textOf(before.runs);
  }

  /** Scrolls as far down as leaves the start of the reply in sight. */
  scrollToReply(): void {
    const firstKept = Math.min(this.end() - mostParagraphs, this.replyStart);
    for (; this.first < Math.max(firstKept, this.end() - mostInReply); this.first++) {
      this.text.firstChild?.remove();
    }
    this.offerEarlier();
    this.leaveRoomForPage();
    const wipedAtOnce = this.pageStart > this.replyStart && this.pageStart <= this.replyStart + 2;
    this.scrollTo(this.topOf(wipedAtOnce ? this.pageStart : this.replyStart));
  }

  /** A new game opens on its title, and one that is resumed on its prompt. */
  scrollToOpening(resumed: boolean): void {
    this.pageStart = 0;
    this.offerEarlier();
    this.leaveRoomForPage();
    this.scrollTo(resumed ? Infinity : 0);
  }

  get hasMore(): boolean {
    return !this.atEnd;
  }

  /** By most of a screen: 1 is down, and -1 is up. */
  turnPage(direction: 1 | -1): void {
    this.scrollTo(this.scroller.scrollTop + direction * 0.8 * this.scroller.clientHeight);
  }

  private end(): number {
    return this.first + this.text.childElementCount;
  }

  private async paragraph(number: number): Promise<Paragraph> {
    const { paragraphs } = await this.engine.ask("earlier", { before: number + 1 });
    return paragraphs.at(-1) ?? this.open;
  }

  private async elementOf(paragraph: Paragraph): Promise<HTMLElement> {
    const { runs, picture } = paragraph;
    const image = picture === undefined ? undefined : await this.pictures.image(picture);
    const element = image
      ? make("figure", {}, Object.assign(image, { alt: textOf(runs) }))
      : make("p", {}, ...runs.map(nodeOf));
    element.classList.toggle("echo", paragraph.echo === true);
    element.classList.toggle("notice", paragraph.notice === true);
    element.classList.toggle("new-page", paragraph.newPage === true);
    element.classList.toggle("fresh", paragraph.number >= this.replyStart);
    return element;
  }

  private place(number: number, element: HTMLElement): void {
    if (number > this.end() || !this.text.firstChild) {
      this.text.replaceChildren();
      this.first = number;
    }
    if (number === this.end()) this.text.append(element);
    else this.text.children[number - this.first]?.replaceWith(element);
  }

  private offerEarlier(): void {
    this.earlier.hidden = this.first <= this.oldest;
  }

  private async showEarlier(): Promise<void> {
    const before = this.first;
    const { paragraphs } = await this.engine.ask("earlier", { before });
    const elements = await Promise.all(paragraphs.map((each) => this.elementOf(each)));
    if (this.first !== before) return;
    const fromEnd = this.scroller.scrollHeight - this.scroller.scrollTop;
    this.text.prepend(...elements);
    this.first -= elements.length;
    this.offerEarlier();
    this.scrollTo(this.scroller.scrollHeight - fromEnd);
  }

  private topOf(number: number): number {
    if (number >= this.end()) return this.text.offsetTop + this.text.offsetHeight;
    const element = this.text.children[Math.max(number - this.first, 0)];
    return element instanceof HTMLElement ? element.offsetTop - 16 : 0;
  }

  /** Text that the game has wiped is kept, but there is room to scroll it out of sight. */
  private leaveRoomForPage(): void {
    const wiped = this.pageStart > this.first && this.pageStart <= this.end();
    const used = wiped ? this.spacer.offsetTop - this.topOf(this.pageStart) : Infinity;
    this.spacer.style.height = `${Math.max(this.scroller.clientHeight - used, 0)}px`;
  }

  private scrollTo(top: number): void {
    this.scroller.scrollTop = Math.min(top, this.scroller.scrollHeight);
    this.notePlace();
  }

  private notePlace(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    this.atEnd = scrollHeight - clientHeight - scrollTop < 24;
    this.scroller.classList.toggle("has-more", !this.atEnd);
  }
}
