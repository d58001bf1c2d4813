import type { FlakyTest } from '@qa-agent/api';
import { countOf } from '@qa-agent/report/timeline';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../api/hooks.ts';
import { testPage } from '../../shell/addresses.ts';
import { joined } from '../../ui/figures.tsx';
import { Card } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';

const mostShown = 4;

function Bars({ tests }: { tests: FlakyTest[] }): ReactNode {
  if (tests.length === 0) return <Empty icon={ShieldCheck} title="No test has been flaky" />;
  const shown = tests.toSorted((a, b) => b.flips - a.flips).slice(0, mostShown);
  return (
    <ol className="bars">
      {shown.map(({ name, target, variant, flips, runs }) => (
        <li key={joined(name, target, variant)}>
          <Link href={testPage(name)}>{joined(name, target !== 'default' && target, variant)}</Link>
          <small>
            {flips > 0 ? countOf(flips, 'flip') : 'Came through on a retry'} in {countOf(runs, 'run')}
          </small>
          <i style={{ width: `${(100 * flips) / Math.max(1, shown[0]?.flips ?? 1)}%` }} />
        </li>
      ))}
    </ol>
  );
}

export function FlakyTests(): ReactNode {
  const flaky = useRead('GET flaky', { query: { days: 7 } });
  return (
    <Card title="Flaky tests" about="Verdicts that flipped on one build or on a retry, in the last 7 days">
      <Loaded query={flaky}>{({ tests }) => <Bars tests={tests} />}</Loaded>
    </Card>
  );
}
