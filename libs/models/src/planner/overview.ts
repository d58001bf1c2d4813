// A screenshot is a third of a planner call's tokens, and the element table already says what is written on it.

import { type PlanRequest, type Screen, Visibility } from '@qa-agent/proto';
import type { Picture } from '../client/index.ts';

// 800 by 500.
const overviewPixels = 400_000;
const fewestElements = 4;

/** Where the table cannot stand in for the picture, or something has already gone wrong. */
export function needsCloseLook(screen: Screen, { feedback }: PlanRequest): boolean {
  const inView = screen.elements.filter(({ visibility }) => visibility === Visibility.IN_VIEW);
  return feedback.length > 0 || inView.length < fewestElements || inView.some(({ role }) => role === 'canvas');
}

export async function overviewOf(shot: Picture): Promise<Picture> {
  const { default: sharp } = await import('sharp');
  const image = sharp(shot.jpeg);
  const { width, height } = await image.metadata();
  const scale = Math.sqrt(overviewPixels / (width * height));
  if (scale >= 1) return shot;
  const smaller = image.resize(Math.round(width * scale)).jpeg({ quality: 85 });
  return { jpeg: await smaller.toBuffer() };
}
