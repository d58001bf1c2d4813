import { loadSharp, openScreenshot } from '@qa-agent/screen/raster';
import type { Video } from '../device/index.ts';

interface Frame {
  jpeg: Uint8Array;
  atMs: number;
}

export const videoSize = 800;
const shortestFrameMs = 200;
// Waits are cut short, since nobody wants to watch a model think.
const longestFrameMs = 2000;
const mostFrames = 120;

/** Keeps a bounded number of frames, and joins them into an animated WebP, which needs no codec or player. */
export class Recording {
  #frames: Frame[] = [];
  #shownSinceMs = 0;

  hide(hidden: boolean): void {
    if (hidden) this.#shownSinceMs = Number.POSITIVE_INFINITY;
    else this.#shownSinceMs = Math.min(this.#shownSinceMs, Date.now());
  }

  /** `atMs` is when it was drawn: a frame drawn while hidden may arrive later. */
  add(jpeg: Uint8Array, atMs: number): void {
    if (atMs < this.#shownSinceMs || jpeg.length === 0) return;
    const last = this.#frames.at(-1);
    if (last && atMs - last.atMs < shortestFrameMs) last.jpeg = jpeg;
    else this.#frames.push({ jpeg, atMs });
    // The end shows the failure, so it is the start that is thinned.
    if (this.#frames.length > mostFrames)
      this.#frames = this.#frames.filter((_, at) => at % 2 === 0 || at > mostFrames / 2);
  }

  async finish(): Promise<Video | undefined> {
    this.hide(true);
    const frames = this.#frames.splice(0);
    const last = frames.at(-1);
    if (!last) return undefined;
    const sharp = await loadSharp();
    const { width, height } = (
      await sharp(last.jpeg)
        .resize(videoSize, videoSize, { fit: 'inside', withoutEnlargement: true })
        .toBuffer({ resolveWithObject: true })
    ).info;
    const pixels: Buffer[] = [];
    for (const { jpeg } of frames)
      pixels.push(
        await (await openScreenshot(jpeg)).resize(width, height, { fit: 'contain' }).removeAlpha().raw().toBuffer(),
      );
    const delay = frames.map(({ atMs }, at) =>
      Math.round(Math.min(longestFrameMs, (frames[at + 1]?.atMs ?? Number.POSITIVE_INFINITY) - atMs)),
    );
    const raw = { width, height: height * frames.length, channels: 3, pageHeight: height } as const;
    const content = await sharp(Buffer.concat(pixels), { raw }).webp({ quality: 50, effort: 0, delay }).toBuffer();
    return { content, extension: 'webp' };
  }
}
