import { create } from '@bufbuild/protobuf';
import { Grouping, ScreenSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { HeldRow } from './held-row.ts';

const wanted = { locator: { label: 'Week 15', within: 'Order 3' }, purpose: 'read', passive: true };
const grid = (scroll, y, text) =>
  create(ScreenSchema, {
    elements: [
      { parent: -1, ref: 'grid', scroll, scrollLimit: { x: 900, y: 900 } },
      { parent: 0, ref: 'row', grouping: Grouping.ITEM, bounds: { y } },
      { parent: 1, ref: 'cell', text },
    ],
  });

test.each([
  ['scrolled sideways', grid({ x: 400, y: 0 }, 120, '15'), ''],
  ['scrolled both ways', grid({ x: 400, y: 100 }, 20, '15'), ''],
  ['given to another order', grid({ x: 0, y: 0 }, 120, 'Order 4'), 'Order 3'],
  ['reused further down', grid({ x: 400, y: 500 }, 120, '15'), 'Order 3'],
])('a row that has been %s', (_, later, within) => {
  const row = new HeldRow('Order 3');
  row.narrow(grid({ x: 0, y: 0 }, 120, 'Order 3'), wanted);
  expect(row.narrow(later, wanted).locator.within).toBe(within);
});
