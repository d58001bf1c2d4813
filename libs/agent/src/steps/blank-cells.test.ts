import { create } from '@bufbuild/protobuf';
import { FactKind, StepSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { leftBlank } from './blank-cells.ts';

test.each([
  ['action', { element: { label: 'Delete', within: '${cell}' } }, '${cell}'],
  ['check', { kind: FactKind.SHOWS, text: 'Paid', within: '${cell}' }, '${cell}'],
  ['check', { kind: FactKind.AT_ROUTE, text: '${cell}' }, '${cell}'],
  ['email', { to: 'a@example.com', subject: '${cell}' }, '${cell}'],
  ['action', { value: '${cell}', element: { label: 'Name ${cell}' } }, undefined],
  ['check', { kind: FactKind.HAS_VALUE, text: 'Name', value: '${cell}' }, undefined],
])('an empty cell in %s %j', (kind, value, expected) => {
  expect(leftBlank(create(StepSchema, { body: { case: kind, value } }), new Map([['cell', ' ']]))).toBe(expected);
});
