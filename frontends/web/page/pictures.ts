// The cartridge's pictures, each fetched from the engine once.

import { make } from "./elements";
import type { Engine } from "./engine";
import type { PictureId } from "./protocol";

/** A story can draw one picture in any number of palettes. */
const mostKept = 600;

export class Pictures {
  private readonly files = new Map<string, HTMLImageElement | undefined>();
  private readonly bitmaps = new Map<string, ImageBitmap | undefined>();

  constructor(private readonly engine: Engine) {}

  /** A new element that already has the picture's size. An empty name is the cover's. */
  async image(name: string): Promise<HTMLImageElement | undefined> {
    if (!this.files.has(name)) this.files.set(name, await this.load(name));
    return this.files.get(name)?.cloneNode() as HTMLImageElement | undefined;
  }

  async bitmap(id: PictureId): Promise<ImageBitmap | undefined> {
    const key = [id.number, ...id.palettes].join();
    if (!this.bitmaps.has(key)) {
      if (this.bitmaps.size >= mostKept) this.bitmaps.clear();
      const { image } = await this.engine.ask("pixels", id);
      const pixels =
        image && new ImageData(new Uint8ClampedArray(image.rgba.buffer), image.width, image.height);
      this.bitmaps.set(key, pixels && (await createImageBitmap(pixels)));
    }
    return this.bitmaps.get(key);
  }

  private async load(name: string): Promise<HTMLImageElement | undefined> {
    const { file } = await this.engine.ask("pictureFile", { name });
    if (!file) return undefined;
    const image = make("img", { src: URL.createObjectURL(new Blob([file.bytes], file)) });
    await new Promise((settle) => (image.onload = image.onerror = settle));
    if (image.naturalWidth === 0) return undefined;
    image.style.setProperty("--shape", String(image.naturalWidth / image.naturalHeight));
    return Object.assign(image, { width: image.naturalWidth, height: image.naturalHeight });
  }
}
