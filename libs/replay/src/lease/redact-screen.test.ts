import { create } from '@bufbuild/protobuf';
import { ScreenSchema } from '@qa-agent/proto';
import { createRedactor } from '@qa-agent/text/secrets';
import { expect, test } from 'vitest';
import { redactScreen } from './redact-screen.ts';

const redact = createRedactor(new Map(Object.entries({ KEY: 'QX7K-M2PD-W9RT', CODE: '482913' })));
const redacted = (...elements) =>
  redactScreen(create(ScreenSchema, { elements: [{ parent: -1, role: 'group' }, ...elements] }), redact, new Map())
    .elements;

test('a secret is hidden across cells, in their names too, and across the boxes of a code', () => {
  const cells = ['QX7K', 'M2PD', 'W9RT'].flatMap((text, at) => [
    { role: 'cell', name: text, text },
    { role: 'text', text, parent: 1 + at * 2 },
  ]);
  const boxes = [...'482913'].map((value) => ({ role: 'textbox', value }));
  const elements = redacted(...cells, ...boxes, { role: 'text', text: 'Done' });
  expect(JSON.stringify(elements)).not.toMatch(/QX7K|M2PD|W9RT|"value":"\d/);
  expect(elements.at(-1).text).toBe('Done');
});

test('links that differ only in a credential stay different', () => {
  const links = ['a1B2c3D4', 'e5F6g7H8', 'a1B2c3D4'].map((token) => ({ role: 'link', link: `/a?token=${token}` }));
  expect(redacted(...links).map(({ link }) => link)).toEqual([
    '',
    '/a?token=REDACTED',
    '/a?token=REDACTED-2',
    '/a?token=REDACTED',
  ]);
});
