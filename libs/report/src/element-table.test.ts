import { create } from '@bufbuild/protobuf';
import { Affordance, ScreenSchema, Visibility } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { maxRows, toElementTable } from './element-table.ts';

test('rows keep their index in the tree, and bare containers are left out', () => {
  const bounds = { x: 10, y: 20, width: 100, height: 40 };
  const elements = [
    { role: 'group' },
    { role: 'checkbox', name: 'Remote', text: 'Remote', checked: false, bounds, accepts: [Affordance.TAPPABLE] },
    { role: 'textbox', placeholder: 'Search', value: 'Go', visibility: Visibility.COVERED },
  ];
  expect(toElementTable(create(ScreenSchema, { elements }), new Set()).rows).toEqual([
    [1, 'checkbox', 'Remote', 'unchecked', '60, 40', 'tappable'],
    [2, 'textbox', 'Search = "Go"', 'covered', '', ''],
  ]);
});

test('the cap spares the target and what was in view', () => {
  const elements = Array.from({ length: 1000 }, (_, index) => ({
    role: 'link',
    visibility: index === 800 ? Visibility.IN_VIEW : Visibility.SCROLLED_OUT,
  }));
  const { rows, omitted } = toElementTable(create(ScreenSchema, { elements }), new Set([950]));
  expect([rows.length, omitted]).toEqual([maxRows, 1000 - maxRows]);
  expect(rows.slice(-2).map(([index]) => index)).toEqual([800, 950]);
});
