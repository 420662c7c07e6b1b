// A layer that takes thousands of small stamps. Copying their pixels by hand is several times quicker than a call to
// the canvas for each.
import { newPen, type Pen } from "./pen.ts";

/** A square of pixels, with the runs of each row that are not clear. */
export interface Pixels {
  size: number;
  colors: Uint32Array;
  starts: Uint16Array;
  ends: Uint16Array;
}

/** A pixel that is at least this opaque covers what is under it. A fainter one covers only one that is fainter still. */
const COVERING = 0xa0000000;

export function pixelsOf(pen: Pen): Pixels {
  const size = pen.canvas.width;
  const colors = new Uint32Array(pen.getImageData(0, 0, size, size).data.buffer);
  const rows = Array.from({ length: size }, (_, y) => colors.subarray(y * size, (y + 1) * size));
  const starts = Uint16Array.from(rows, (row) => Math.max(0, row.findIndex(Boolean)));
  return { size, colors, starts, ends: Uint16Array.from(rows, (row) => row.findLastIndex(Boolean) + 1) };
}

export class SwarmLayer {
  private readonly pen: Pen;
  private readonly image: ImageData;
  private readonly colors: Uint32Array;
  /** The box round all that has been stamped. */
  private left = Infinity;
  private top = Infinity;
  private right = 0;
  private bottom = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pen = newPen(width, height);
    this.image = new ImageData(width, height);
    this.colors = new Uint32Array(this.image.data.buffer);
  }

  /** `x` and `y` are of the stamp's corner. */
  stamp({ size, colors, starts, ends }: Pixels, x: number, y: number): void {
    const { width, height, colors: layer } = this;
    for (let row = Math.max(0, -y), last = Math.min(size, height - y); row < last; row++) {
      const from = row * size;
      const to = (y + row) * width + x;
      for (let i = Math.max(starts[row]!, -x), end = Math.min(ends[row]!, width - x); i < end; i++) {
        const color = colors[from + i]!;
        if (color >= COVERING || color > layer[to + i]!) layer[to + i] = color;
      }
    }
    this.left = Math.min(this.left, Math.max(0, x));
    this.top = Math.min(this.top, Math.max(0, y));
    this.right = Math.max(this.right, Math.min(width, x + size));
    this.bottom = Math.max(this.bottom, Math.min(height, y + size));
  }

  /** Lays the stamps over a picture, and forgets them. */
  flush(onto: Pen): void {
    if (this.right <= this.left || this.bottom <= this.top) return;
    const box = [this.left, this.top, this.right - this.left, this.bottom - this.top] as const;
    this.pen.putImageData(this.image, 0, 0, ...box);
    onto.drawImage(this.pen.canvas, ...box, ...box);
    this.colors.fill(0, this.top * this.width, this.bottom * this.width);
    [this.left, this.top, this.right, this.bottom] = [Infinity, Infinity, 0, 0];
  }
}
