import { create } from '@bufbuild/protobuf';
import { Grouping, ScreenSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { hasDropped } from './dropped.ts';

/** Texts down a page. One that starts with "!" is a notice. */
const page = (...texts) =>
  create(ScreenSchema, {
    elements: texts.map((text, row) => ({
      parent: -1,
      role: 'text',
      text,
      ref: text + texts.slice(0, row).filter((one) => one === text).length,
      grouping: text.startsWith('!') ? Grouping.NOTICE : undefined,
      bounds: { x: 0, y: row * 40, width: 100, height: 30 },
    })),
  });
const before = page('Plan', 'Build', 'Done', '0 tasks');
const drop = { before, source: before.elements[0], end: before.elements[2] };
const [nothing, read, written] = [{}, { hasReacted: true }, { hasReacted: true, hasWritten: true }];

test.each([
  ['moved, with a notice', page('Build', 'Done', 'Plan', '0 tasks', '!Moved'), nothing],
  ['copied', page('Plan', 'Build', 'Done', 'Plan', '0 tasks', '!Copied'), nothing],
  ['named at the end', page('Plan', 'Build', 'Done', 'Dropped: Plan', '0 tasks'), nothing],
  ['removed', page('Build', 'Done', '0 tasks', '!Deleted'), nothing],
  ['counted', page('Plan', 'Build', 'Done', '1 tasks'), nothing],
  ['saved, with a notice', page('Plan', 'Build', 'Done', '0 tasks', '!Shared'), written],
])('a drop has taken if the element is %s', (_, after, unseen) => expect(hasDropped(drop, after, unseen)).toBe(true));

test.each([
  ['nothing', before, nothing],
  ['a notice', page('Plan', 'Build', 'Done', '0 tasks', '!Not allowed'), nothing],
  ['a read and a notice', page('Plan', 'Build', 'Done', '0 tasks', '!Not allowed'), read],
  ['a message that pushes all down', page('Plan cannot be moved', 'Plan', 'Build', 'Done', '0 tasks'), nothing],
  ['a message that pushes the end down', page('Plan', 'Build', 'That is full', 'Done', '0 tasks'), nothing],
])('a drop has not taken if the app answers with %s', (_, after, unseen) =>
  expect(hasDropped(drop, after, unseen)).toBe(false),
);
