import * as z from 'zod';
import type { Question } from '../client/index.ts';
import { findAnyPoint } from './any-point.ts';
import { type Convention, extentOf } from './conventions.ts';
import type { Size } from './image-size.ts';

/** A place as fractions of the image's width and height. */
export interface Place {
  across: number;
  down: number;
}

const NOT_THERE = /^(?:```(?:json)?|<\|begin_of_box\|>)?\s*\[\s*\]\s*(?:```|<\|end_of_box\|>)?$/;

const jsonPoint = { x: z.number().nullable(), y: z.number().nullable() };
const JSON_REPLIES = {
  json: z.object(jsonPoint),
  'json-with-action': z.object({ action: z.string().optional(), ...jsonPoint }),
};

/** Asks where an instruction applies. The reply is null if the model finds nothing, and invalid if off the image. */
export function buildPointingQuestion(
  convention: Convention,
  image: { jpeg: Uint8Array; size: Size },
  instruction: string,
): Question<Place | null> {
  const { reply, system, user } = convention;
  // On one line, an instruction cannot pass for another section of the prompt.
  const line = instruction.replace(/\s+/g, ' ').trim();
  const prompt = { instructions: system?.(image.size) ?? '', parts: [{ jpeg: image.jpeg }, user?.(line) ?? line] };
  const place = placeFromNumbers(convention, image.size);

  if (reply instanceof RegExp || reply === 'any')
    return { ...prompt, reply: place, parseText: (text) => findNumbers(text, reply) };
  const numbers = JSON_REPLIES[reply].transform(({ x, y }) => [x, y].filter((value) => value !== null));
  return { ...prompt, reply: numbers.pipe(place) };
}

function findNumbers(text: string, pattern: RegExp | 'any'): number[] | undefined {
  if (NOT_THERE.test(text)) return [];
  if (pattern === 'any') return findAnyPoint(text);
  const answers = [...text.matchAll(pattern)].map(([, group = '']) => group.match(/[^\s,()[\]]+/g)?.map(Number) ?? []);
  return new Set(answers.map(String)).size === 1 ? answers[0] : undefined;
}

/** Takes no numbers (not there), two (a point) or four (a box, which stands for its centre). */
function placeFromNumbers({ space, axes }: Convention, image: Size): z.ZodType<Place | null, number[]> {
  const { width, height } = extentOf(space, image);

  return z.array(z.number()).transform((numbers, context) => {
    const reject = (message: string): never => {
      context.addIssue({ code: 'custom', message });
      return z.NEVER;
    };
    if (numbers.length === 0) return null;
    if (numbers.length !== 2 && numbers.length !== 4) return reject('expected both coordinates of one point');

    const [a = 0, b = 0, c = a, d = b] = numbers;
    const [left, top, right, bottom] = axes === 'xy' ? [a, b, c, d] : [b, a, d, c];
    if (left > right || top > bottom) return reject("the box's corners are in the wrong order");
    if (left < 0 || top < 0 || left >= width || top >= height || right > width || bottom > height) {
      return reject(`the point is outside the image, where x is from 0 to ${width} and y from 0 to ${height}`);
    }
    // Read as they stand, fractions of the image would all land in its top left corner.
    if (space !== 'fractions' && right <= 1 && bottom <= 1)
      return reject(`expected x from 0 to ${width} and y from 0 to ${height}, not 0 to 1`);
    return { across: (left + right) / 2 / width, down: (top + bottom) / 2 / height };
  });
}
