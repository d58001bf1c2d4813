import { create } from '@bufbuild/protobuf';
import { type AppMap, type Exploration, MemoryKeySchema, type TestResult } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import { filingWarnings } from '../bugs/pursue.ts';
import { Notebook } from '../notebook.ts';
import { messageOf } from '../steps/run-steps.ts';
import { type Host, type TestInput, TestRun } from '../test-run.ts';
import { newResult, writeExploration, writeExploredStep } from '../verdict/results.ts';
import { Atlas } from './atlas.ts';
import { confirm } from './confirm.ts';
import type { Expedition } from './expedition.ts';
import { Findings } from './findings.ts';
import { Frontier } from './frontier.ts';
import { Gaps } from './gaps.ts';
import { Guide } from './guide.ts';
import { KnownMap } from './known-map.ts';
import { propose } from './propose.ts';
import { type Outset, Roam } from './roam.ts';
import { inSession } from './session.ts';
import { ownStart, type Start } from './start.ts';
import { tour } from './tour.ts';
import { BudgetSpent } from './walker.ts';
import { Worth } from './worth.ts';

const mostDevices = { alone: 5, forEachTest: 2, inAll: 20 };
// A workflow's history has to hold them all.
const mostActions = 1000;
const heldBefore = 'a request was held back before it, and no replay has ruled that out as its cause';

function expeditionFor(run: TestRun, asked: Exploration, recalled: AppMap | undefined): Expedition {
  const { test } = run.input;
  const home = { ...ownStart(test), who: asked.after };
  const key = create(MemoryKeySchema, {
    test: asked.after || test.name,
    target: test.target?.name,
    variant: test.variant,
  });
  home.notebooks.set('', new Notebook(key, [...test.setup, ...test.teardown], run.activities));
  const known = new KnownMap(asked.mapName, recalled, run.host.now());
  const atlas = new Atlas({ ...asked, actions: Math.min(asked.actions, mostActions) }, known);
  return {
    ...{ run, home, atlas, known, frontier: new Frontier(), worth: new Worth(atlas, known), guide: new Guide(asked) },
    ...{
      findings: new Findings(),
      gaps: new Gaps(),
      uniques: [],
      turns: 0,
      surveyed: new Set(),
      preferences: new Set(),
    },
  };
}

/** The sign-in behind which most is to try, by the test that does least to get there. */
function firstOf({ home, frontier }: Expedition, starts: Start[]): Start {
  const controls = new Map([...frontier.all].map(({ move, approach }) => [move.id, approach.start.who]));
  const countFor = ({ who }: Start): number => [...controls.values()].filter((one) => one === who).length;
  const lengthOf = ({ entry, test }: Start): number => entry + test.teardown.length;
  const best = [home, ...starts].sort((a, b) => countFor(b) - countFor(a) || lengthOf(a) - lengthOf(b));
  return (home.script.length > 0 ? home : best[0]) ?? home;
}

async function roam(expedition: Expedition, starts: Start[]): Promise<string> {
  const { run, atlas, frontier } = expedition;
  const endsAtMs = run.host.now() + (atlas.map.asked?.timeMs || Infinity);
  const needed = Math.min(mostDevices.alone + mostDevices.forEachTest * starts.length, mostDevices.inAll);
  // Each device would run the setup again.
  const devices = run.input.test.noRerun ? 1 : needed;
  let next: Outset | undefined = { start: firstOf(expedition, starts) };
  try {
    for (let turn = 1; next && turn <= devices; turn++) {
      const { start, lost }: Outset = next;
      await inSession(expedition, start, async (session) => {
        const isThere = await session.advanceTo(lost?.approach.trail?.depth ?? start.entry);
        if (!isThere && !start.name) throw new Error(`the setup did not pass: ${session.problem}`);
        if (!isThere && lost) frontier.lose(lost.approach, new Map(), true);
        if (session.depth < start.entry) {
          frontier.dropAll(({ approach }) => approach.start === start);
          next = {
            start: firstOf(
              expedition,
              starts.filter((other) => other !== start),
            ),
          };
          return;
        }
        next = await new Roam(expedition, session, endsAtMs, devices - turn).untilDone(isThere ? lost : undefined);
      });
    }
    return next
      ? `it lost its way on ${devices === 1 ? 'its only device' : `${devices} devices`}`
      : 'nothing is left to try';
  } catch (error) {
    if (error instanceof BudgetSpent) return error.message;
    throw error;
  }
}

/** Answers false if the run was interrupted. */
async function confirmAll(expedition: Expedition, result: TestResult): Promise<boolean> {
  const { run, atlas, known, findings } = expedition;
  let isInterrupted = false;
  for (const found of findings.all) {
    const finding = { ...found, scripts: found.scripts.filter(({ start }) => !start.test.noRerun) };
    let why =
      finding.scripts.length === 0
        ? 'the setup has `rerun: false`, so it was not replayed'
        : (finding.doubt ?? 'a replay did not show it again');
    const bug = isInterrupted
      ? undefined
      : await confirm(expedition, finding).catch((error: unknown) => {
          isInterrupted = run.host.isCancellation(error);
          why = `it could not be replayed: ${messageOf(error)}`;
        });
    if (bug === 'held' && finding.scripts.length > 0) why = finding.doubt ?? heldBefore;
    if (!bug || bug === 'held') {
      const subject = literal(finding.suspect.title);
      atlas.remark('doubts', finding.screen, subject, isInterrupted ? 'the run was interrupted' : why);
      continue;
    }
    result.bugs.push(bug);
    atlas.map.screens[finding.screen]?.bugIds.push(bug.id);
    Object.assign(known.control(atlas.current(finding.id ?? '')) ?? {}, { hasBug: true });
    if (finding.shownAt) writeExploredStep(finding.shownAt, bug);
    result.warnings.push(...filingWarnings(bug));
  }
  return !isInterrupted;
}

/** Deterministic, like `runTest`, and never throws. It passes if it ends with no bug found. */
export async function explore(input: TestInput, host: Host, asked: Exploration): Promise<TestResult> {
  const run = new TestRun(input, host);
  const result = newResult(input.test, host.now());
  const warn = (what: string) => (error: unknown) => void result.warnings.push(`${what}: ${messageOf(error)}`);
  const recalled = asked.mapName
    ? await run.activities.recallMap(asked.mapName, input.test.target).catch(warn('the map was not read'))
    : undefined;
  const expedition = expeditionFor(run, asked, recalled ?? undefined);
  const { atlas, known, guide } = expedition;
  let fault: string | undefined;
  try {
    const { starts, warnings } = await tour(expedition);
    result.warnings.push(...warnings);
    atlas.map.ending = await roam(expedition, starts);
  } catch (error) {
    atlas.map.ending = host.isCancellation(error) ? 'the run was interrupted' : messageOf(error);
    fault = atlas.map.ending;
  }
  if ((await confirmAll(expedition, result)) && fault === undefined)
    await propose(expedition).catch(warn('not every gap got its proposed test'));
  atlas.count();
  const grown = known.finish(
    asked,
    input.test.starts.map(({ name }) => name),
  );
  const keeping = host.uninterrupted(() => run.activities.keepMap(grown, known.recalledAtMs));
  atlas.map.knownKey = (await keeping.catch(warn('the map was not kept'))) ?? '';
  writeExploration(result, fault);
  if (asked.brief && !guide.hasModel)
    result.warnings.push('the brief was not followed, because no model is set to read it');
  return Object.assign(result, {
    steps: run.results,
    exploration: atlas.map,
    durationMs: host.now() - result.startedAtMs,
  });
}
