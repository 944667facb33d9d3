// The whole screen of a version 6 story: its pictures on a canvas, and its text in cells over that.

import { byId } from "./elements";
import type { Pictures } from "./pictures";
import { cellUnits, type Layer, type Position, type Rectangle, type Stage } from "./protocol";
import { cellAt, cssColour, roomAtCursor, showGrid } from "./styled_text";

/** In pixels, before the reader's choice of size. A cell is twice as tall as it is wide. */
const cellWidths = { least: 6.5, most: 11 };
/** The cells of the screen that most stories were made for. */
const usualScreen = { columns: 80, rows: 25 };

export class StageView {
  private readonly cells = byId("stage-cells");
  private readonly canvas = byId("stage-pictures") as HTMLCanvasElement;
  private stage: Stage | undefined;
  private cellWidth = cellWidths.least;
  private painted = "";

  constructor(
    private readonly pictures: Pictures,
    onClick: (at: Position, double: boolean) => void,
  ) {
    this.cells.onclick = (event) => {
      if (this.stage) onClick(cellAt(this.cells, this.stage, event), event.detail === 2);
    };
  }

  /** Chooses the size of a cell, and gives how many the window has room for. */
  fit(textScale: number): { columns: number; rows: number } {
    const { clientWidth, clientHeight } = byId("screen");
    const fitting = Math.min(
      clientWidth / usualScreen.columns,
      clientHeight / usualScreen.rows / 2,
    );
    const width = Math.min(Math.max(fitting, cellWidths.least), cellWidths.most) * textScale;
    this.cellWidth = Math.floor(width * 2) / 2;
    byId("screen").style.setProperty("--cell", `${this.cellWidth}px`);
    return {
      columns: Math.floor(clientWidth / this.cellWidth),
      rows: Math.floor(clientHeight / this.cellWidth / 2),
    };
  }

  async show(stage: Stage | undefined): Promise<void> {
    this.stage = stage;
    if (!stage) return;
    await this.paint(stage);
    showGrid(this.cells, stage);
  }

  /** Where typing is to show, if that is here. */
  roomToType(): DOMRect | undefined {
    return this.stage && roomAtCursor(this.cells, this.stage, this.stage.columnsToType);
  }

  private async paint({ layers, columns, rows }: Stage): Promise<void> {
    const scale = (this.cellWidth * devicePixelRatio) / cellUnits.width;
    const wanted = JSON.stringify([layers, columns, rows.length, scale]);
    if (wanted === this.painted) return;
    this.painted = wanted;
    const bitmaps: (ImageBitmap | undefined)[] = [];
    for (const { picture } of layers)
      bitmaps.push(picture && (await this.pictures.bitmap(picture)));

    this.canvas.width = Math.round(columns * cellUnits.width * scale);
    this.canvas.height = Math.round(rows.length * cellUnits.height * scale);
    const context = this.canvas.getContext("2d");
    if (!context) return;
    layers.forEach((layer, i) => {
      paintLayer(context, layer, bitmaps[i], scale);
    });
  }
}

/** Edges are rounded, and not sizes, so that areas that touched still do. */
function scaled([x, y, width, height]: Rectangle, scale: number): Rectangle {
  const edge = (at: number): number => Math.round(at * scale);
  return [edge(x), edge(y), edge(x + width) - edge(x), edge(y + height) - edge(y)];
}

function paintLayer(
  context: CanvasRenderingContext2D,
  layer: Layer,
  bitmap: ImageBitmap | undefined,
  scale: number,
): void {
  const area = scaled(layer.area, scale);
  context.save();
  context.beginPath();
  context.rect(...scaled(layer.clip, scale));
  context.clip();
  if (bitmap) {
    // Old pictures are made of large dots, which are kept sharp.
    context.imageSmoothingEnabled = area[2] < 2 * bitmap.width;
    context.drawImage(bitmap, ...area);
  } else if (layer.colour) {
    context.fillStyle = cssColour(layer.colour);
    context.fillRect(...area);
  } else if (!layer.picture) {
    context.clearRect(...area);
  }
  context.restore();
}
