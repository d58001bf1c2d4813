import { isFlakyPass, type RunView } from '@qa-agent/api';
import type { TestResult } from '@qa-agent/proto';
import {
  Attempts,
  isHealedTest,
  Screenshot,
  stepVerdict,
  testTitle,
  testVerdict,
  VerdictMark,
} from '@qa-agent/report/timeline';
import { History, Hourglass } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { testPage } from '../../shell/addresses.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Mark } from '../../ui/figures.tsx';
import { SearchBox, Tabs, useParameter } from '../../ui/filters.tsx';
import { Badge, Card } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { AddToGolden } from '../golden/add-to-golden.tsx';
import { AcceptChange } from './accept-change.tsx';
import type { LiveTest, LiveTests } from './live-tests.ts';
import { framesOf, Playback } from './playback.tsx';
import { TestEvents } from './test-events.tsx';

interface Entry {
  position: number;
  test: TestResult;
  status: string;
  progress?: LiveTest;
}

const views: [string, string][] = [
  ['timeline', 'Timeline'],
  ['video', 'Video'],
  ['events', 'Events'],
];
const order = ['failed', 'inconclusive', 'running', 'passed', 'queued'];
const searchFrom = 10;

function Progress({ title, progress: { steps, current } }: { title: string; progress: LiveTest }): ReactNode {
  const frame = framesOf({ steps: current ? [...steps, current] : steps }).at(-1);
  return (
    <Card title={title} about="Running now">
      <div className="columns">
        <ol className="progress" aria-live="polite">
          {[...steps.entries()].map(([index, step]) => (
            <li key={index}>
              <VerdictMark verdict={stepVerdict(step)} />
              {step.text}
            </li>
          ))}
          <li className="muted">
            <Mark status="running" />
            {current ? `${current.text}: ${current.actions[0]?.description}` : 'Working…'}
          </li>
        </ol>
        {frame && <Screenshot screen={frame.screen} />}
      </div>
    </Card>
  );
}

function Ended({ run, entry: { test, position }, isLive }: { run: RunView; entry: Entry; isLive: boolean }): ReactNode {
  const [view, setView] = useParameter('view', 'timeline');
  return (
    <>
      <div className="toolbar">
        <Tabs label="View" options={views} value={view} onChange={setView} />
        <div className="row">
          <LinkButton href={testPage(test.name)} icon={History} kind="quiet">
            Open the test
          </LinkButton>
          {!isLive && run.trigger !== 'trial' && <AcceptChange run={run.id} position={position} test={test} />}
          {!isLive && <AddToGolden run={run.id} position={position} didPass={testVerdict(test) === 'passed'} />}
        </div>
      </div>
      {view === 'video' && <Playback test={test} />}
      {view === 'events' && <TestEvents test={test} />}
      {view !== 'video' && view !== 'events' && <Attempts test={test} />}
    </>
  );
}

/** `live` is set until the run has ended. Until then, the stored result of an unfinished test is only a stand-in. */
export function RunTests({ run, tests, live }: { run: RunView; tests: TestResult[]; live?: LiveTests }): ReactNode {
  const [chosen, choose] = useParameter('test');
  const [search, setSearch] = useState('');
  const entries = tests.map((stored, position): Entry => {
    const progress = live?.[position];
    const test = progress?.ended ?? stored;
    if (!live || progress?.ended) return { position, test, status: testVerdict(test) };
    return { position, test, progress, status: progress ? 'running' : 'queued' };
  });
  if (!live) entries.sort((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
  const shown = entries.find(({ position }) => String(position) === chosen) ?? entries[0];
  const waiting = (
    <Card flush>
      <Empty icon={Hourglass} title={live ? 'Waiting for a device' : 'No test ran'}>
        {live &&
          run.build &&
          (run.gate || run.rerunOf) &&
          `Or, if its gate checks the build, for the app to show ${run.build}.`}
      </Empty>
    </Card>
  );
  if (!shown) return waiting;
  return (
    <div className={entries.length > 1 ? 'split' : 'stack'}>
      {entries.length > 1 && (
        <nav className="card chooser" aria-label="Tests in this run">
          {entries.length > searchFrom && <SearchBox label="Find a test" value={search} onChange={setSearch} />}
          {entries
            .filter(({ test }) => testTitle(test).toLowerCase().includes(search.toLowerCase()))
            .map(({ position, test, status }) => (
              <button
                key={position}
                type="button"
                aria-current={position === shown.position}
                onClick={() => choose(String(position))}
              >
                <Mark status={status} />
                <span>{testTitle(test)}</span>
                {isHealedTest(test) && <Badge tone="healed">healed</Badge>}
                {isFlakyPass(test, run) && <Badge tone="flaky">flaky</Badge>}
              </button>
            ))}
        </nav>
      )}
      <div className="stack" key={shown.position}>
        {shown.status === 'queued' && waiting}
        {shown.progress && <Progress title={testTitle(shown.test)} progress={shown.progress} />}
        {shown.status !== 'queued' && !shown.progress && <Ended run={run} entry={shown} isLive={live !== undefined} />}
      </div>
    </div>
  );
}
