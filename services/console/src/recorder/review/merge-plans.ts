import type { RecordingPlan } from '@qa-agent/proto';
import { mergeLists, mergeValues } from '../../ui/merge.ts';

const textOf = (value: unknown): string | undefined => JSON.stringify(value);
const stepText = ({ goal, events, dropsPath }: RecordingPlan['steps'][number]): string =>
  JSON.stringify([goal, events, dropsPath]);

/** Makes the edit from `before` to `after` in `current`. Undefined if someone has changed the same part since. */
export function withEdit(
  current: RecordingPlan,
  before: RecordingPlan,
  after: RecordingPlan,
): RecordingPlan | undefined {
  const name = mergeValues(before.name, after.name, current.name, textOf);
  const steps = mergeLists(before.steps, after.steps, current.steps, stepText);
  let clashes = name.clashes || steps.clashes;
  function mergeMaps(field: 'wordings' | 'secretNames'): Record<string, string> {
    const [old, my, their] = [before, after, current].map((plan) => new Map(Object.entries(plan[field])));
    const entries = Object.keys({ ...current[field], ...after[field] }).flatMap((key) => {
      const merged = mergeValues(old?.get(key), my?.get(key), their?.get(key), textOf);
      clashes ||= merged.clashes;
      return merged.value === undefined ? [] : [[key, merged.value]];
    });
    return Object.fromEntries(entries);
  }
  const [wordings, secretNames] = [mergeMaps('wordings'), mergeMaps('secretNames')];
  const isUnique = (at: number): boolean =>
    (before.unique.includes(at) === after.unique.includes(at) ? current : after).unique.includes(at);
  const unique = [...new Set([...current.unique, ...after.unique])].filter(isUnique);
  const used = steps.value.flatMap(({ events }) => events);
  if (clashes || new Set(used).size < used.length) return undefined;
  return { ...current, name: name.value, steps: steps.value, wordings, secretNames, unique };
}
