import type { Effect, StepResult, TestResult } from '@qa-agent/proto';
import { describeWrite, formatDuration, stepVerdict } from '@qa-agent/report/timeline';
import { ListTree } from 'lucide-react';
import type { ReactNode } from 'react';
import { joined } from '../../ui/figures.tsx';
import { Badge, Card, type Tone } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';

interface Happening {
  atMs: number;
  kind: string;
  text: string;
  tone?: Tone;
}

/** Of some writes, no more is known than that they were sent. */
function requestsOf(effect: Effect | undefined): string[] {
  if (!effect || effect.requestsUnseen) return [];
  return effect.sent.length > 0 ? effect.sent.map(describeWrite) : effect.writes;
}

function happeningsIn(step: StepResult): Happening[] {
  const verdict = stepVerdict(step);
  if (verdict === 'skipped') return [];
  const actions = step.actions.flatMap(({ startedAtMs: atMs, description, effect }): Happening[] => [
    { atMs, kind: 'action', text: description },
    ...requestsOf(effect).map((text): Happening => ({ atMs, kind: 'request', text, tone: 'learned' })),
    ...(effect?.route ? [{ atMs, kind: 'navigation', text: effect.route }] : []),
    ...(effect?.errors ?? []).map((text): Happening => ({ atMs, kind: 'error', text, tone: 'failed' })),
  ]);
  const kind = step.events ? `analytics ${verdict}` : `step ${verdict}`;
  return [
    ...actions,
    { atMs: step.startedAtMs + step.durationMs, kind, text: joined(step.text, step.reason), tone: verdict },
  ];
}

export function TestEvents({ test }: { test: TestResult }): ReactNode {
  const changes = test.trackingChanges.map(
    ({ event, kind, before, now }): Happening => ({
      atMs: test.startedAtMs + test.durationMs,
      kind: 'analytics changed',
      text: `${event} is ${kind}: it was ${before}, and is now ${now}`,
      tone: 'inconclusive',
    }),
  );
  return (
    <Card flush>
      <Table
        label="Events"
        rows={[...[...test.steps.flatMap(happeningsIn), ...changes].entries()]}
        keyOf={([index]) => String(index)}
        empty={<Empty icon={ListTree} title="Nothing happened in this test" />}
        columns={[
          {
            title: 'After',
            kind: 'number',
            cell: ([, { atMs }]) => formatDuration(Math.max(0, atMs - test.startedAtMs)),
          },
          { title: 'Kind', cell: ([, { kind, tone }]) => <Badge tone={tone}>{kind}</Badge> },
          { title: 'What happened', kind: 'main', cell: ([, { text }]) => text },
        ]}
      />
    </Card>
  );
}
