import { differences } from '@qa-agent/api';
import type { Test, TestPackage } from '@qa-agent/proto';

const factsOf = ({ name, owner, tags, target }: Test): object => ({ name, owner, tags, app: target?.name });

/** The lines that `other` lacks. */
function countMissing(source: string, other: string): number {
  const left = new Map<string, number>();
  for (const line of other.split('\n')) left.set(line, (left.get(line) ?? 0) + 1);
  return source.split('\n').filter((line) => (left.set(line, (left.get(line) ?? 0) - 1).get(line) ?? 0) < 0).length;
}

/** For Activity. It quotes no step, since a password that was typed into one by mistake could never be taken back. */
export function describeEdit(before: TestPackage | undefined, after: TestPackage): string[] {
  const [old, now] = [before, after].map((content) => content?.upload?.bundle?.tests[0]);
  if (!old || !now) return [];
  const [oldText = '', text = ''] = [before?.sources[after.path], after.sources[after.path]];
  const lines = `lines: ${countMissing(text, oldText)} added, ${countMissing(oldText, text)} removed`;
  return [...differences(factsOf(old), factsOf(now)), text === oldText ? 'the text is as it was' : lines];
}
