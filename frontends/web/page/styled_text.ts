// A game's styles and colours as elements. page.css decides how each looks in the theme.

import { make } from "./elements";
import type { Grid, Position, Rgb, Run, Style } from "./protocol";

export function cssColour(colour: Rgb): string {
  return `rgb(${colour.join(" ")})`;
}

/** Black or white, whichever can be read on that paper. */
function inkFor([red, green, blue]: Rgb): Rgb {
  return 3 * red + 6 * green + blue < 1280 ? [255, 255, 255] : [0, 0, 0];
}

/** A game that chooses only one of its two colours has guessed at the other, and may be wrong. */
export function setColours(element: HTMLElement, { ink, paper }: Style): void {
  const shown = paper ? (ink ?? inkFor(paper)) : ink;
  element.style.setProperty("--game-ink", shown ? cssColour(shown) : null);
  element.style.setProperty("--game-paper", paper ? cssColour(paper) : null);
  element.classList.toggle("on-paper", paper !== undefined);
  element.classList.toggle("in-ink", paper === undefined && ink !== undefined);
}

export function spanOf(run: Run, ...content: (Node | string)[]): HTMLElement {
  const span = make("span", {}, ...content);
  for (const look of ["bold", "italic", "reverse", "fixed", "typed"] as const) {
    if (run[look]) span.classList.add(look);
  }
  if (run.ink ?? run.paper) setColours(span, run);
  return span;
}

export function textOf(runs: Run[]): string {
  return runs.map(({ text }) => text).join("");
}

/** A character that the typeface lacks comes from another, and so is held to the width of a cell. */
export function inCells(text: string): (Node | string)[] {
  return text
    .split(/([^\x20-\x7e\n]\p{M}*)/u)
    .map((part, i) => (i % 2 === 0 ? part : make("span", { className: "cell" }, part)));
}

/** Fills the element with the grid's rows. */
export function showGrid(element: HTMLElement, grid: Grid): void {
  element.style.setProperty("--columns", String(grid.columns));
  element.replaceChildren(
    ...grid.rows.map((runs) =>
      make("div", {}, ...runs.map((run) => spanOf(run, ...inCells(run.text)))),
    ),
  );
}

export function cellAt(element: HTMLElement, grid: Grid, event: MouseEvent): Position {
  const { left, top, width, height } = element.getBoundingClientRect();
  return {
    column: Math.floor(((event.clientX - left) / width) * grid.columns),
    row: Math.floor(((event.clientY - top) / height) * grid.rows.length),
  };
}

/** The part of the window that holds `count` cells from the grid's cursor on. */
export function roomAtCursor(element: HTMLElement, grid: Grid, count: number): DOMRect | undefined {
  if (!grid.cursor) return undefined;
  const { left, top, width, height } = element.getBoundingClientRect();
  const across = width / grid.columns;
  const down = height / grid.rows.length;
  const { column, row } = grid.cursor;
  return new DOMRect(left + column * across, top + row * down, count * across, down);
}
