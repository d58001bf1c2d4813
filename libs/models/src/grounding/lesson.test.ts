import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { COORDINATE_FAMILIES } from '../client/index.ts';
import { CONVENTIONS } from './conventions.ts';
import { lessonFor } from './lesson.ts';
import { buildPointingQuestion } from './pointing-question.ts';

const screenshot = await sharp({ create: { width: 330, height: 210, channels: 3, background: 'white' } })
  .jpeg()
  .toBuffer();
const share = fc.integer({ min: 1, max: 90 }).map((percent) => percent / 100);

test.each(COORDINATE_FAMILIES)('the service reads a lesson for %s as a point in its box', async (family) => {
  const property = fc.asyncProperty(share, share, async (across, down) => {
    const corners = [
      { across, down },
      { across: across + 0.1, down: down + 0.1 },
    ];
    const { jpeg, system, user, answer } = await lessonFor(family, screenshot, 'Tap "Save"', corners);
    const question = buildPointingQuestion(
      CONVENTIONS[family],
      { jpeg, size: await sharp(jpeg).metadata() },
      'Tap "Save"',
    );
    expect([system, user]).toEqual([question.instructions, question.parts[1]]);
    const place = question.reply.parse((question.parseText ?? JSON.parse)(answer));
    expect(Math.hypot(place.across - across - 0.05, place.down - down - 0.05)).toBeLessThan(0.01);
  });
  await fc.assert(property, { seed: 1, numRuns: 6 });
});
