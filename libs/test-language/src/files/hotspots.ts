import { create } from '@bufbuild/protobuf';
import { type Hotspot, HotspotSchema } from '@qa-agent/proto';
import { named, section, text, words } from './fields.ts';

const place = text.transform((value, context) => {
  const [x = Number.NaN, y = Number.NaN] = (/^(\d+(?:\.\d+)?) ?%,? *(\d+(?:\.\d+)?) ?%$/.exec(value.trim()) ?? [])
    .slice(1)
    .map(Number);
  if (!(x <= 100 && y <= 100)) context.addIssue('must be two percentages, across and down, such as 50% 80%');
  return { x: x / 100, y: y / 100 };
});

export const hotspots = named(
  words,
  section({ at: place, on: words.optional().describe('The element that it lies on, if not the largest canvas.') }),
)
  .transform((spots): Hotspot[] =>
    Object.entries(spots).map(([name, spot]) => create(HotspotSchema, { name, ...spot })),
  )
  .describe('Named spots on a canvas, which steps can use like any element.');
