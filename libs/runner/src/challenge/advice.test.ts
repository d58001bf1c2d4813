import { create } from '@bufbuild/protobuf';
import { Grouping, RelationKind, RelationSchema, ScreenSchema, ValueKind } from '@qa-agent/proto';
import { factOfRelation } from '@qa-agent/screen';
import { expect, test } from 'vitest';
import { rowCount } from './advice.ts';

test('a check over a list is told to count its rows', () => {
  const items = ['Mug $5', 'Pot $7'].map((text, at) => ({
    parent: 1,
    role: 'listitem',
    grouping: Grouping.ITEM,
    text,
    bounds: { y: at * 20, width: 100, height: 20 },
  }));
  const list = { parent: 0, role: 'list', name: 'Products', grouping: Grouping.SECTION };
  const screen = create(ScreenSchema, { elements: [{ parent: -1, grouping: Grouping.PAGE }, list, ...items] });
  const left = { kind: ValueKind.CELL, text: 'price' };
  const sorted = factOfRelation(
    create(RelationSchema, { kind: RelationKind.ASCENDING, left, rows: { list: 'Products' } }),
  );
  expect(rowCount(screen, [sorted], 'Mug')).toBe('`{ compare: { count: Products }, equals: 2 }`');
  expect(rowCount(screen, [sorted], 'Urn')).toBeUndefined();
});
