// A grounding set: JSON Lines of a picture, an instruction, and the box that it points at.

import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import sharp from 'sharp';
import * as z from 'zod';
import { DatasetProblem } from '../golden/problem.ts';

const side = z.number().positive();
const itemFormat = z.object({
  image: z.string().min(1),
  /** The units of `box`. */
  size: z.tuple([side, side]),
  instruction: z.string().trim().min(1).max(2000),
  box: z
    .tuple([z.number(), z.number(), z.number(), z.number()])
    .refine(([left, top, right, bottom]) => left <= right && top <= bottom, 'expected left, top, right and bottom'),
  set: z.string().default('all'),
});

export type GroundingItem = z.output<typeof itemFormat> & { line: number };

export function parseItems(text: string, file: string): GroundingItem[] {
  return text.split('\n').flatMap((written, at) => {
    // Trimming also drops a byte order mark and a carriage return.
    if (written.trim() === '') return [];
    try {
      const item = itemFormat.parse(JSON.parse(written.trim()));
      return { ...item, image: resolve(dirname(file), item.image), line: at + 1 };
    } catch (error) {
      const [issue] = error instanceof z.ZodError ? error.issues : [];
      throw new DatasetProblem(
        `${file}:${at + 1}: ${issue ? `${issue.path.join('.')}: ${issue.message}` : 'expected a JSON object'}`,
      );
    }
  });
}

export async function readItems(file: string): Promise<GroundingItem[]> {
  const text = await readFile(file, 'utf8').catch(() => {
    throw new DatasetProblem(`${file} cannot be read; name a file such as an export's test-items.jsonl`);
  });
  const items = parseItems(text, file);
  if (items.length === 0) throw new DatasetProblem(`${file} has no items`);
  return items;
}

export async function jpegOf({ image, line }: GroundingItem): Promise<Buffer> {
  try {
    const picture = sharp(image);
    return await ((await picture.metadata()).format === 'jpeg'
      ? readFile(image)
      : picture.jpeg({ quality: 90 }).toBuffer());
  } catch (error) {
    throw new DatasetProblem(`line ${line}: ${image} cannot be read as a picture: ${(error as Error).message}`);
  }
}
