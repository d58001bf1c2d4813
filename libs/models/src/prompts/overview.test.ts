import sharp from 'sharp';
import { expect, test } from 'vitest';
import { withoutEmptyFoot } from './overview.ts';

const pageWith = (marks) =>
  sharp(Buffer.from(`<svg width="400" height="200"><rect width="400" height="200" fill="#fff"/>${marks}</svg>`))
    .jpeg({ quality: 90 })
    .toBuffer();
const sidebar = '<rect width="80" height="200" fill="#345"/>';

test.each([
  ['nothing but a sidebar', sidebar, 110],
  ['a pale mark low down', `${sidebar}<rect x="300" y="152" width="8" height="8" fill="#ddd"/>`, 168],
  ['a mark at the very bottom', '<rect x="300" y="192" width="8" height="8"/>', 200],
])('of a page with %s, only empty rows are cut off', async (_, marks, wanted) => {
  const { jpeg, height } = await withoutEmptyFoot(await pageWith(marks));
  expect([height, (await sharp(jpeg).metadata()).height]).toEqual([wanted, wanted]);
});
