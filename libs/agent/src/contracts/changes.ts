// What `--accept` has changed in a step's contract, in words.

import { hasFailed, outcomeInWords } from '@qa-agent/bugs/traffic';
import type { Contract, StepContract, Write } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { withoutNumbers } from '../verdict/actions.ts';

const quoted = (texts: string[]): string => texts.map((text) => JSON.stringify(text)).join(', ');

function writeInWords(write: Write): string {
  const values = [...new Set(write.values.map(({ value }) => value))];
  const parts = [
    write.operation,
    values.length > 0 && `with ${quoted(values)}`,
    write.repeated && 'more than once',
    write.redirected && 'which is redirected',
    hasFailed(write.outcome) && `which ${outcomeInWords(write)}`,
  ];
  return parts.filter(Boolean).join(' ');
}

function actionChanges(old: Contract | undefined, now: Contract): (string | false)[] {
  const [before = [], after = []] = [old, now].map((contract) => contract?.writes.map(writeInWords));
  // With no earlier contract, only a refusal needed accepting.
  if (!old)
    return now.writes.filter(({ outcome }) => hasFailed(outcome)).map((write) => `it sends ${writeInWords(write)}`);
  const sharesText = old.texts.some((text) => now.texts.map(withoutNumbers).includes(withoutNumbers(text)));
  return [
    ...before.filter((write) => !after.includes(write)).map((write) => `it no longer sends ${write}`),
    ...after.filter((write) => !before.includes(write)).map((write) => `it now sends ${write}`),
    old.route !== now.route &&
      `it now ${now.route ? `leads to ${now.route}` : 'stays on its page'}, and used to ${old.route ? `lead to ${old.route}` : 'stay'}`,
    old.texts.length > 0 &&
      !sharesText &&
      `it now brings up ${quoted(now.texts) || 'no text'}, in place of ${quoted(old.texts)}`,
    old.changed && !now.changed && 'it no longer changes the screen',
    old.pageStatus !== now.pageStatus && `its page now comes with status ${now.pageStatus || 200}`,
  ];
}

export function changesIn(old: StepContract | undefined, now: StepContract): string[] {
  const wordings = now.facts.map(({ fact, varies }) => {
    const known = old?.facts.find((one) => one.fact?.text === fact?.text && one.fact?.within === fact?.within);
    const news = fact?.matched.filter((text) => !known?.fact?.matched.includes(text)) ?? [];
    if (varies && !known?.varies)
      return `the words around ${quoted([fact?.text ?? ''])} vary, and are no longer compared`;
    return known !== undefined && news.length > 0 && `${quoted([fact?.text ?? ''])} now shows in ${quoted(news)}`;
  });
  const [before, after] = [old?.surroundings?.route, now.surroundings?.route];
  const changes = [
    ...now.actions.flatMap((contract, at) => actionChanges(old?.actions[at], contract)),
    ...wordings,
    before !== undefined && before !== after && `it is now checked on ${after}, and used to be on ${before}`,
  ];
  return changes.filter((change) => change !== false).map(display);
}
