// Gives nameless controls a few words from the vision model, once for each picture.

import { Affordance, type Element, type ModelCall, type Screen, Visibility } from '@qa-agent/proto';
import { loadSharp } from '@qa-agent/screen/raster';
import * as z from 'zod';
import type { Model, Picture } from '../client/index.ts';
import { untrustedPages } from '../prompts/index.ts';

const mostIconsAtOnce = 24;
const mostRemembered = 5000;
const cellPx = 72;
const columns = 8;

const instructions = `The picture shows numbered icons from the controls of an app. Say in one to four words what each depicts. ${untrustedPages}
Reply with one JSON object: {"icons":[{"number":1,"depicts":"trash can"}]}`;
const reply = z.object({ icons: z.array(z.object({ number: z.int(), depicts: z.string() })) });

function isIcon({ picture, tooltip, accepts, visibility, role, bounds }: Element, { width, height }: Screen): boolean {
  const fits =
    bounds && bounds.x >= 0 && bounds.y >= 0 && bounds.x + bounds.width <= width && bounds.y + bounds.height <= height;
  const isButton = accepts.includes(Affordance.TAPPABLE) && !accepts.includes(Affordance.EDITABLE) && role !== 'canvas';
  return (
    picture !== '' &&
    tooltip === '' &&
    isButton &&
    visibility === Visibility.IN_VIEW &&
    fits === true &&
    Math.min(bounds.width, bounds.height) >= 4
  );
}

async function contactSheet(jpeg: Uint8Array, screen: Screen, icons: Element[]): Promise<Picture> {
  const sharp = await loadSharp();
  const whole = await sharp(jpeg).resize(screen.width, screen.height, { fit: 'fill' }).toBuffer();
  const cornerOf = (position: number): { left: number; top: number } => ({
    left: (position % columns) * (cellPx + 8),
    top: Math.floor(position / columns) * (cellPx + 28) + 22,
  });
  const crops = await Promise.all(
    icons.map(async ({ bounds }, position) => {
      const region = {
        left: Math.floor(bounds?.x ?? 0),
        top: Math.floor(bounds?.y ?? 0),
        width: Math.floor(bounds?.width ?? 1),
        height: Math.floor(bounds?.height ?? 1),
      };
      return {
        input: await sharp(whole).extract(region).resize(cellPx, cellPx, { fit: 'inside' }).toBuffer(),
        ...cornerOf(position),
      };
    }),
  );
  const size = { width: columns * (cellPx + 8), height: Math.ceil(icons.length / columns) * (cellPx + 28) };
  const numbers = icons.map(
    (_, position) => `<text x="${cornerOf(position).left}" y="${cornerOf(position).top - 4}">${position + 1}</text>`,
  );
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}" font-size="16" font-family="sans-serif"><rect width="100%" height="100%" fill="#fff"/>${numbers.join('')}</svg>`;
  return { jpeg: await sharp(Buffer.from(sheet)).composite(crops).jpeg().toBuffer() };
}

export class IconDescriptions {
  readonly #model: Model;
  readonly #known = new Map<string, string>();

  constructor(model: Model) {
    this.#model = model;
  }

  /** Returns the screen with the descriptions as hints. They only help, so a model's fault leaves the screen as it is. */
  async add(screen: Screen, shot: Picture, calls: ModelCall[], signal: AbortSignal): Promise<Screen> {
    const unknown = screen.elements.filter((element) => isIcon(element, screen) && !this.#known.has(element.picture));
    const icons = [...new Map(unknown.map((icon) => [icon.picture, icon])).values()].slice(0, mostIconsAtOnce);
    if (icons.length > 0) {
      const answer = await this.#model.ask(
        { instructions, parts: [await contactSheet(shot.jpeg, screen, icons)], reply },
        signal,
      );
      calls.push(...answer.calls);
      if (this.#known.size > mostRemembered) this.#known.clear();
      icons.forEach(({ picture }, position) => {
        this.#known.set(
          picture,
          answer.reply?.icons.find(({ number }) => number === position + 1)?.depicts.slice(0, 40) ?? '',
        );
      });
    }
    const described = (element: Element): Element => {
      const depicts = this.#known.get(element.picture);
      return depicts ? { ...element, hint: `icon of ${depicts}; ${element.hint}` } : element;
    };
    return { ...screen, elements: screen.elements.map(described) };
  }
}
