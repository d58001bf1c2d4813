import { fitsPattern } from '@qa-agent/bugs/traffic';
import { withoutLocale } from '@qa-agent/screen/locale-prefix';
import { display } from '@qa-agent/text/templates';
import type { TestRun } from '../test-run.ts';

/** Gives each contract the "/de" that its action's route and writes turned out to have. */
export function followPrefixes({ input, evidence }: TestRun): void {
  const { sourceLocale = '', locale = '' } = input.test.target ?? {};
  if (!sourceLocale) return;
  const bare = (route: string): string => withoutLocale(route, [sourceLocale, locale]);
  const followed = (pattern: string, seen: string[]): string =>
    (pattern &&
      !seen.some((one) => fitsPattern(pattern, one)) &&
      seen.find((one) => fitsPattern(bare(pattern), bare(one)))) ||
    pattern;
  for (const { usual, record } of evidence.steps.flatMap(({ actions }) => actions)) {
    if (!usual) continue;
    const route =
      display(record.effect?.route ?? '') || (record.after?.url.replace(/^[a-z]+:\/\/[^/]*|[?#].*/gi, '') ?? '');
    const operations = record.effect?.sent.map(({ operation }) => display(operation)) ?? [];
    const writes = usual.contract.writes.map((write) => ({
      ...write,
      operation: followed(write.operation, operations),
    }));
    usual.contract = { ...usual.contract, route: followed(usual.contract.route, [route]), writes };
  }
}
