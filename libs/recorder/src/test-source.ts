import { ActionKind, type Draft, type RecordedEvent } from '@qa-agent/proto';
import { type WrittenStep, writeAction, writeCheck } from '@qa-agent/test-language/recording-plan';
import { Document, isMap, isScalar } from 'yaml';
import type { Reviewed, ReviewedStep } from './reviewed.ts';

type Start = Pick<Draft, 'url' | 'target'>;

const startOf = ({ url, target }: Start): object => ({ target: target || undefined, url: url || undefined });
const documentOf = (file: object): Document => new Document(file, { aliasDuplicateObjects: false });
const percent = (share: number = 0): string => `${Math.round(share * 1000) / 10}%`;

function written({ goal, events }: ReviewedStep): object | undefined {
  const exact = events.map(({ what, exact: action }): WrittenStep | undefined =>
    what.case === 'checked' ? writeCheck(what.value) : action && writeAction(action),
  );
  // With `via`, a test whose memory is gone still needs no model.
  return goal ? { do: goal, via: exact.length > 0 && exact.every(Boolean) ? exact : undefined } : exact[0];
}

export const hasVia = ({ events }: ReviewedStep): boolean => events.every(({ exact }) => exact);

/** The paths of the files that it uploads. */
export function uploadsOf({ what }: RecordedEvent): string[] {
  const action = what.case === 'acted' ? what.value.action : undefined;
  return action?.kind === ActionKind.UPLOAD ? [action.value, ...action.moreFiles] : [];
}

/** An exact step has no words of its own, so an instruction stands after it as a comment. */
function addNotes(document: Document, steps: ReviewedStep[]): void {
  function annotate(path: (string | number)[], note: string): void {
    const step = document.getIn(path, true);
    const text = isMap(step) ? step.items.find(({ value }) => isScalar(value))?.value : undefined;
    if (note && isScalar(text)) text.comment = ` ${note}`;
  }
  for (const [at, step] of steps.entries()) {
    if (!step.goal || !hasVia(step)) annotate(['steps', at], step.notes.filter(Boolean).join('; '));
    else for (const [order, note] of step.notes.entries()) annotate(['steps', at, 'via', order], note);
  }
}

/** A test that only starts where a recording is to, so that its target is chosen as a run's would be. */
export function startingSource(start: Start): string {
  return documentOf({ ...startOf(start), steps: ['back'] }).toString({ lineWidth: 0 });
}

export function testSource(draft: Draft, { name, variables, steps }: Reviewed): string {
  const hotspots = draft.hotspots.map((spot) => [
    spot.name,
    { at: `${percent(spot.at?.x)} ${percent(spot.at?.y)}`, on: spot.on || undefined },
  ]);
  const unnamed = steps.filter((step) => !hasVia(step)).flatMap(({ events }) => events.flatMap(uploadsOf));
  const document = documentOf({
    name,
    ...startOf(draft),
    tags: ['recorded'],
    vars: Object.keys(variables).length > 0 ? variables : undefined,
    hotspots: hotspots.length > 0 ? Object.fromEntries(hotspots) : undefined,
    files: unnamed.length > 0 ? [...new Set(unnamed)] : undefined,
    steps: steps.map(written),
  });
  addNotes(document, steps);
  return document.toString({ lineWidth: 0 });
}

export function fileNameFor(testName: string): string {
  const words = testName.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['recorded'];
  return `${[...words.join('-')].slice(0, 60).join('')}.qa.yaml`;
}
