// Takes a check from its deploy to its decision. Every step can be repeated, by any gateway.

import type { CheckView } from '@qa-agent/api';
import { buildFormat } from '@qa-agent/api/contract';
import { type Check, Checks, type Deployed, Gates, Heals, type Run } from '@qa-agent/platform/database';
import { count, log } from '@qa-agent/platform/telemetry';
import { type TestResult, Verdict } from '@qa-agent/proto';
import { hashOfJson } from '@qa-agent/text/digest';
import { refuse } from '../http.ts';
import type { Lines } from '../lines.ts';
import type { Parts } from '../parts.ts';
import { previewOrigin } from '../preview-origins.ts';
import { rerun, stopRun } from '../run-controls.ts';
import { startRun } from '../start-run.ts';
import type { Finding } from './apply-policy.ts';
import { changedChecksIn } from './changed-checks.ts';
import { viewOfCheck } from './checks.ts';
import { decisionOn, type SuiteEvidence, wantingSecondGo } from './decision.ts';
import { knownTo } from './known-bugs.ts';

const mostListed = 50;
const buildsLookedBackAt = 10;
const keyOf = ({ location, name, variant, row }: TestResult): string =>
  JSON.stringify([location?.file, name, variant, row?.id]);

async function startSuite(parts: Parts, check: Check, suite: string, url: string): Promise<string> {
  const { project, gate, rule, deploy } = check;
  const { concurrency, frozen } = (await parts.suites.settings(project)).get(suite) ?? {};
  const { id } = await startRun(parts, ['gate', check.id], {
    ...{ project, suite, gate, url, concurrency, frozen, trigger: 'gate', build: deploy.build, target: rule.target },
    appFile: rule.appFile.replaceAll('${build}', () => encodeURIComponent(deploy.build)),
    buildCheck: rule.buildUrl ? { url: rule.buildUrl, field: rule.buildField } : undefined,
  });
  return id;
}

async function endedIn({ runs }: Parts, run: Run | undefined): Promise<[number, TestResult][]> {
  if (!run) return [];
  const notPassed = new Set(await runs.notPassed(run.id));
  const all = [...(await runs.result(run)).tests.entries()];
  return all.filter(([position, { verdict }]) => verdict !== Verdict.INCONCLUSIVE || notPassed.has(position));
}

/** For each of the last builds that the gate let through, the latest first: its results, by test. */
async function resultsLetThrough(parts: Parts, check: Check): Promise<Map<string, TestResult[]>[]> {
  const builds: Map<string, TestResult[]>[] = [];
  for (const { runs } of await new Checks(parts.database).lastLetThrough(check, buildsLookedBackAt)) {
    const byTest = new Map<string, TestResult[]>();
    for (const id of runs)
      for (const [, result] of await endedIn(parts, await parts.runs.get(id)))
        byTest.set(keyOf(result), [...(byTest.get(keyOf(result)) ?? []), { ...result, steps: [] }]);
    builds.push(byTest);
  }
  return builds;
}

async function gather(parts: Parts, check: Check, run: Run, second: Run | undefined): Promise<SuiteEvidence> {
  const [ended, again] = [await endedIn(parts, run), await endedIn(parts, second)];
  const seconds = new Map(again.map(([, result]) => [keyOf(result), result]));
  const bugIds = [...ended, ...again].flatMap(([, { bugs }]) => bugs.map(({ id }) => id));
  const known = await new Checks(parts.database).knownBugs(check, bugIds);
  const earlier = known.size > 0 ? await resultsLetThrough(parts, check) : [];
  const heals = new Heals(parts.database, check.project);
  return {
    suite: run.request.suite,
    hasEnded: (second ?? run).state === 'ended',
    troubles: [run, second]
      .flatMap((one) => [one?.reason, one?.blocked && `an incident blocked ${one.blocked} tests`])
      .filter((text): text is string => Boolean(text)),
    muted: run.muted,
    tests: ended.map(([position, first]) => ({
      position,
      first,
      again: seconds.get(keyOf(first)),
      knownBugs: knownTo(
        earlier.map((build) => build.get(keyOf(first)) ?? []),
        known,
      ),
    })),
    changedChecks: [
      ...(await changedChecksIn(heals, run, ended)),
      ...(second ? await changedChecksIn(heals, second, again) : []),
    ],
  };
}

async function decide(checks: Checks, check: Check, findings: Finding[], buildChecked: boolean): Promise<void> {
  const [reasons = [], allowed = []] = [true, false].map((wanted) => {
    const texts = findings.filter(({ blocks }) => blocks === wanted).map(({ text }) => text);
    return texts.length > mostListed ? [...texts.slice(0, mostListed), `and ${texts.length - mostListed} more`] : texts;
  });
  await checks.decide(check.id, { reasons, allowed, buildChecked });
  count('gate.checks', { project: check.project, gate: check.gate, state: reasons.length > 0 ? 'blocked' : 'passed' });
}

async function advance(parts: Parts, check: Check): Promise<void> {
  const [checks, { rule, deploy }] = [new Checks(parts.database), check];
  const url = previewOrigin(rule.previewOrigins, deploy.url);
  if (url === undefined) {
    const text = "the deploy's URL is missing, or not among the gate's preview origins";
    return decide(checks, check, [{ text, blocks: true }], false);
  }
  const isLate = Date.now() >= check.deadlineAt.getTime();
  const runs = (await Promise.all(check.runs.map((id) => parts.runs.get(id)))).filter((run) => run !== undefined);
  const missing = rule.suites.filter((suite) => !runs.some(({ request }) => request.suite === suite));
  for (const suite of isLate ? [] : missing) await checks.addRun(check.id, await startSuite(parts, check, suite, url));
  const isOver = missing.length === 0 && runs.every(({ state }) => state === 'ended');
  if (!isOver && !isLate) return;

  const suites: SuiteEvidence[] = [];
  let hasRetried = false;
  for (const run of runs.filter(({ request }) => !request.rerunOf)) {
    const second = runs.find(({ request }) => request.rerunOf === run.id);
    const evidence = await gather(parts, check, run, second);
    suites.push(evidence);
    const positions = second || isLate ? [] : wantingSecondGo(evidence, rule);
    if (positions.length === 0) continue;
    const started = await rerun(parts, run, { positions, occasion: ['gate', check.id], isByGate: true });
    if (started) await checks.addRun(check.id, started.id);
    hasRetried ||= started !== undefined;
  }
  if (hasRetried) return;
  const buildChecked = isOver && runs.every((run) => run.buildChecked);
  await decide(checks, check, decisionOn({ rule, isOver, suites }), buildChecked);
}

async function tryToAdvance(parts: Parts, check: Check): Promise<void> {
  await advance(parts, check).catch((error: unknown) =>
    log.warn({ check: check.id, error }, 'a check will go on later'),
  );
}

/** Waits for none of it. Each project has a line, since reading a large gate's results takes seconds. */
export async function advanceChecks(parts: Parts, lines: Lines): Promise<void> {
  const checks = new Checks(parts.database);
  for (const { id, state } of await checks.abandonedRuns()) {
    const reason = state === 'superseded' ? 'a newer deploy took its place' : "its gate's deadline passed";
    lines.start(`run ${id}`, () => stopRun(parts, id, reason));
  }
  for (const project of await checks.projectsWithPending())
    lines.start(`checks of ${project}`, async () => {
      for (const check of await checks.pending(project)) await tryToAdvance(parts, check);
    });
}

/** One check for each gate that the deploy matches, however often it is delivered. */
export async function takeDeploy(
  parts: Parts,
  project: string,
  source: string,
  deployed: Deployed,
): Promise<CheckView[]> {
  const [checks, views] = [new Checks(parts.database), [] as CheckView[]];
  const admits = (names: string[], name = ''): boolean =>
    names.length === 0 || names.some((one) => one.toLowerCase() === name.toLowerCase());
  for (const [gate, rule] of await new Gates(parts.database, project).all()) {
    if (!admits(rule.environments, deployed.environment) || !admits(rule.repositories, deployed.repository)) continue;
    if (!buildFormat.safeParse(deployed.build).success)
      refuse(400, 'a deploy must name its build: a commit or a version');
    const id = hashOfJson([project, gate, source, deployed.id], 16);
    const lane = JSON.stringify([
      deployed.environment.toLowerCase(),
      deployed.repository,
      previewOrigin(rule.previewOrigins, deployed.url),
    ]);
    await checks.add({ id, project, gate, rule, deploy: { ...deployed, source } }, lane);
    const check = await checks.get(project, id);
    if (check?.state === 'pending') await tryToAdvance(parts, check);
    views.push(viewOfCheck((await checks.get(project, id)) ?? refuse(404, 'the check is gone')));
  }
  return views;
}
