import type { Draft } from '@qa-agent/proto';
import { type WrittenStep, writeAction, writeCheck } from '@qa-agent/test-language/recording-plan';
import { stringify } from 'yaml';
import type { Reviewed, ReviewedStep } from './reviewed.ts';

type Start = Pick<Draft, 'url' | 'target'>;

const startOf = ({ url, target }: Start): object => ({ target: target || undefined, url: url || undefined });
const toYaml = (file: object): string => stringify(file, { lineWidth: 0, aliasDuplicateObjects: false });
const percent = (share: number = 0): string => `${Math.round(share * 1000) / 10}%`;

function written({ goal, events }: ReviewedStep): object | undefined {
  const exact = events.map(({ what, exact: action }): WrittenStep | undefined =>
    what.case === 'checked' ? writeCheck(what.value) : action && writeAction(action),
  );
  // With `via`, a test whose memory is gone still needs no model.
  return goal ? { do: goal, via: exact.length > 0 && exact.every(Boolean) ? exact : undefined } : exact[0];
}

/** A test that only starts where a recording is to, so that its target is chosen as a run's would be. */
export function startingSource(start: Start): string {
  return toYaml({ ...startOf(start), steps: ['back'] });
}

export function testSource(draft: Draft, { name, variables, steps }: Reviewed): string {
  const hotspots = draft.hotspots.map((spot) => [
    spot.name,
    { at: `${percent(spot.at?.x)} ${percent(spot.at?.y)}`, on: spot.on || undefined },
  ]);
  return toYaml({
    name,
    ...startOf(draft),
    tags: ['recorded'],
    vars: Object.keys(variables).length > 0 ? variables : undefined,
    hotspots: hotspots.length > 0 ? Object.fromEntries(hotspots) : undefined,
    steps: steps.map(written),
  });
}

export function fileNameFor(testName: string): string {
  const words = testName.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['recorded'];
  return `${[...words.join('-')].slice(0, 60).join('')}.qa.yaml`;
}
