import type { ActionRecord, Effect } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { ReactNode } from 'react';
import { describeWrite } from '../grounds.ts';
import { type SourceName, sourceName } from '../outcome.ts';
import { formatDuration } from '../wording.ts';
import { Fields } from './labelled-text.tsx';
import { Moment } from './moment.tsx';

const choosers: Record<SourceName, string> = {
  exact: 'Written in the test',
  memory: 'Replayed from memory',
  planner: 'Chosen by the planner',
};

export function describeEffect(effect: Effect): string {
  const { route, appeared, writes, sent, pageStatus, changed, requested, requestsUnseen } = effect;
  const lines = [
    route && `Went to ${route}`,
    appeared.length > 0 && `Showed ${appeared.map((text) => `“${text}”`).join(', ')}`,
    pageStatus > 0 && `Loaded a page with the status ${pageStatus}`,
    // Of these, no more is known than that they were sent.
    sent.length === 0 && !requestsUnseen && writes.length > 0 && `Sent ${writes.join(', ')}`,
  ].filter(Boolean);
  if (lines.length > 0) return display(lines.join('\n'));
  if (changed) return 'The screen changed';
  return requested || sent.length > 0 ? 'Made a request' : 'None seen';
}

export function ActionMoment({ action, testStartMs }: { action: ActionRecord; testStartMs: number }): ReactNode {
  const { effect, description, instruction } = action;
  const source = sourceName(action.source);
  const start = formatDuration(Math.max(0, action.startedAtMs - testStartMs));
  const time = `at ${start}, took ${formatDuration(action.durationMs)}`;
  return (
    <Moment tint={source} label={choosers[source]} time={time} screen={action.before} action={action}>
      <h4>{description}</h4>
      <Fields
        fields={{
          Instruction: instruction === description ? '' : instruction,
          Why: action.reasoning,
          Effect: effect && describeEffect(effect),
          Sent: effect?.sent.map(describeWrite).join('\n'),
          Errors: effect && display(effect.errors.join('\n')),
        }}
      />
    </Moment>
  );
}
