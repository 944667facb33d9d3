// What stands above the text: the status as a book's running head, and a story's upper window.

import { byId, make } from "./elements";
import type { Grid, Position, Status, View } from "./protocol";
import { cellAt, roomAtCursor, showGrid, textOf } from "./styled_text";

/** In pixels. Rather than go below this, the blank columns of an upper window are squeezed. */
const narrowestCell = 7;

function phrasesOf({ room, score, moves, time }: Status): string[] {
  if (time !== undefined) return [room, time];
  const figures = Object.entries({ Score: score, Moves: moves });
  return [room, ...figures.flatMap(([name, n]) => (n === undefined ? [] : `${name}: ${n}`))];
}

/** An upper window of one row, in one pair of colours, is a status line that the story drew. */
function phrasesOfStatusLine({ rows, cursor }: Grid): string[] | undefined {
  const [row] = rows;
  if (!row || rows.length > 1 || cursor) return undefined;
  const looks = row
    .filter(({ text }) => text.trim() !== "")
    .map(({ ink, paper, reverse }) => JSON.stringify([ink, paper, reverse]));
  return new Set(looks).size > 1 ? undefined : textOf(row).trim().split(/ {2,}/);
}

export class UpperView {
  private readonly head = byId("running-head");
  private readonly frame = byId("upper");
  private readonly cells = byId("upper-cells");
  private grid: Grid | undefined;

  constructor(onClick: (at: Position) => void) {
    this.cells.onclick = (event) => {
      if (this.grid) onClick(cellAt(this.cells, this.grid, event));
    };
  }

  columns(): number {
    return Math.floor(byId("screen").clientWidth / narrowestCell);
  }

  show({ status, upper }: View): void {
    const drawn = upper && !status ? phrasesOfStatusLine(upper) : undefined;
    const phrases = (status ? phrasesOf(status) : drawn) ?? [];
    if (!phrases[0]) phrases[0] = byId("title").textContent;
    this.head.replaceChildren(...phrases.map((phrase) => make("span", {}, phrase)));
    this.grid = drawn ? undefined : upper;
    this.frame.hidden = !this.grid;
    if (this.grid) showGrid(this.cells, this.grid);
  }

  /** Where typing is to show, if that is here. */
  roomToType(): DOMRect | undefined {
    const { grid } = this;
    return grid?.cursor && roomAtCursor(this.cells, grid, grid.columns - grid.cursor.column);
  }
}
