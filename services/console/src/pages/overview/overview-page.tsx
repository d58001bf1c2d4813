import { type Overview, OverviewSchema } from '@qa-agent/proto';
import { countOf, formatCost } from '@qa-agent/report/timeline';
import { Bug, ChartColumn, ChevronRight, CircleDot, Siren, WandSparkles } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../api/hooks.ts';
import { useMessage } from '../../api/messages.ts';
import { useMay } from '../../api/session.ts';
import { LinkButton } from '../../ui/button.tsx';
import { endedOf, formatCompact, PrecisionStat, passRate, percent, replayShare, Stat } from '../../ui/figures.tsx';
import { Tabs, useParameter } from '../../ui/filters.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded, Loading } from '../../ui/states.tsx';
import type { Series } from './charts.tsx';
import { FlakyTests } from './flaky-tests.tsx';

const DailyChart = lazy(() => import('./charts.tsx'));
const periods = ['7', '30', '90'].map((days): [string, string] => [days, `${days} days`]);
const verdictSeries = (['passed', 'inconclusive', 'failed'] as const).map(
  (name): Series => ({ name, colour: `var(--chart-${name})`, of: (tally) => tally?.[name] }),
);

function change(now: number | undefined, before: number | undefined): string {
  if (now === undefined || before === undefined) return '';
  const points = 100 * (now - before);
  return Math.abs(points) < 0.05
    ? ', unchanged'
    : `, ${points > 0 ? 'up' : 'down'} ${Math.abs(points).toFixed(1)} points`;
}

function Waiting({ overview: { openBugs, openHeals } }: { overview: Overview }): ReactNode {
  const incidents =
    useRead('GET incidents', { query: { state: 'open' } }, { everyMs: 15_000 }).data?.incidents.length ?? 0;
  const items = [
    { count: incidents, href: '/incidents', icon: Siren, tone: 'failed', text: countOf(incidents, 'open incident') },
    { count: openBugs, href: '/bugs', icon: Bug, tone: 'inconclusive', text: `${countOf(openBugs, 'bug')} to review` },
    {
      count: openHeals,
      href: '/heals',
      icon: WandSparkles,
      tone: 'healed',
      text: `${countOf(openHeals, 'healed step')} to review`,
    },
  ].filter(({ count }) => count > 0);
  return (
    items.length > 0 && (
      <div className="row">
        {items.map(({ href, icon: Icon, tone, text }) => (
          <Link key={href} href={href} className={`callout ${tone}`}>
            <Icon />
            {text}
            <ChevronRight />
          </Link>
        ))}
      </div>
    )
  );
}

function Figures({ overview }: { overview: Overview }): ReactNode {
  const { days, total, earlier, precision } = overview;
  const { costUsd = 0, tokens = 0, modelCalls = 0, memoryActions = 0 } = total ?? {};
  const isPriced = costUsd > 0;
  const spend: Series = {
    name: isPriced ? 'cost' : 'tokens',
    colour: 'var(--healed)',
    of: (tally) => (isPriced ? tally?.costUsd : tally?.tokens),
  };
  const money = (usd: number): string =>
    usd >= 100 ? `$${formatCompact(usd)}` : `$${Number(usd.toFixed(usd < 0.1 ? 4 : 2))}`;
  const legend = verdictSeries.map(({ name, colour }) => (
    <span key={name} className="legend">
      <i style={{ background: colour }} />
      {name}
    </span>
  ));
  return (
    <>
      <dl className="stats">
        <Stat label="Pass rate" value={percent(passRate(total))}>
          Of {countOf(endedOf(total), 'result')}
          {change(passRate(total), passRate(earlier))}
        </Stat>
        <Stat label="Replay share" value={percent(replayShare(total))}>
          {formatCompact(memoryActions)} actions from memory
        </Stat>
        <Stat label="Model spend" value={isPriced ? formatCost(costUsd) : `${formatCompact(tokens)} tokens`}>
          {countOf(modelCalls, 'model call')}
        </Stat>
        <PrecisionStat precision={precision} />
      </dl>
      <div className="columns is-two">
        <Suspense fallback={<Loading />}>
          <Card title="Results" about="Each test in each run" actions={legend}>
            <DailyChart title="Results" days={days} series={verdictSeries} format={formatCompact} />
          </Card>
          <Card title="Replay share" about="Actions from memory, of those from memory or a model">
            <DailyChart
              title="Replay share"
              days={days}
              series={[{ name: 'replayed', colour: 'var(--accent)', of: replayShare }]}
              format={percent}
              isShare
            />
          </Card>
          <Card
            title="Model spend"
            about={isPriced ? 'Of the models whose prices are set' : 'In tokens, since no call had a price'}
          >
            <DailyChart title="Model spend" days={days} series={[spend]} format={isPriced ? money : formatCompact} />
          </Card>
        </Suspense>
        <FlakyTests />
      </div>
    </>
  );
}

export function OverviewPage(): ReactNode {
  const [period, setPeriod] = useParameter('days', '30');
  const overview = useMessage(OverviewSchema, 'GET overview', { query: { days: Number(period) } }, { everyMs: 15_000 });
  const record = useMay('author') && (
    <LinkButton href="/record" kind="primary" icon={CircleDot}>
      Record a test
    </LinkButton>
  );
  return (
    <Page title="Overview" actions={<Tabs label="Period" options={periods} value={period} onChange={setPeriod} />}>
      <Loaded query={overview}>
        {(data) => (
          <>
            <Waiting overview={data} />
            {endedOf(data.total) > 0 ? (
              <Figures overview={data} />
            ) : (
              <Card flush>
                <Empty icon={ChartColumn} title={`No test has run in the last ${period} days`} action={record}>
                  Record a test by using your app, or send the tests that you have with{' '}
                  <code>qa-agent run --server {location.origin}</code>
                </Empty>
              </Card>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
