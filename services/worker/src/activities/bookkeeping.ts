import { randomBytes } from 'node:crypto';
import { clone } from '@bufbuild/protobuf';
import { undecided } from '@qa-agent/agent';
import { Incidents, upgradeBehind, verdictName } from '@qa-agent/platform/database';
import { add, count, log, measure, recordRootSpan } from '@qa-agent/platform/telemetry';
import { type Test, type TestResult, TestSchema } from '@qa-agent/proto';
import { cancellationSignal, sleep } from '@temporalio/activity';
import { type Bookkeeping, type TestOutcome, type TestStart, type TestTicket, testIdOf } from '../contract.ts';
import { beginRun, reportOf } from './begin-run.ts';
import type { BookkeepingOptions } from './bookkeeping-options.ts';
import { createBundleCache } from './bundle-cache.ts';
import { countSpending } from './test-metrics.ts';

const queueTurnMs = 20_000;

export function createBookkeeping(options: BookkeepingOptions): Bookkeeping {
  const { runs, database, artifacts, pool, bugReporter, messaging, progress, publicUrl, queueMs, stallMs } = options;
  const bundleAt = createBundleCache(artifacts);

  async function load({
    project,
    bundleKey,
    position,
  }: TestTicket): Promise<Pick<TestStart['input'], 'test' | 'skills'>> {
    const { tests, skills } = await bundleAt(project, bundleKey);
    const test = tests[position];
    if (!test) throw new Error(`the bundle has no test ${position}`);
    return { test: clone(TestSchema, test), skills };
  }

  async function endTest(ticket: TestTicket, result: TestResult): Promise<TestOutcome> {
    const { project, runId, position } = ticket;
    const [id, verdict] = [testIdOf(ticket), verdictName(result.verdict)];
    // Whatever this misses expires by itself.
    await pool
      .revoke({ holder: id }, { signal: cancellationSignal() })
      .catch((error: unknown) => log.warn({ error }, 'leases were not revoked'));
    await progress.written(ticket);
    await runs.endTest(runId, position, result);
    count('tests', { project, verdict });
    countSpending(project, result);
    measure('test.duration', result.durationMs, { project });
    recordRootSpan(id, result.name, result.startedAtMs || Date.now(), { project, run: runId, verdict });
    log.info({ project, run: runId, test: result.name, verdict }, 'a test ended');
    const bugs = result.bugs.map(({ id, title, filings }) => ({
      id,
      title,
      url: filings.find(({ url }) => url)?.url ?? '',
    }));
    return {
      verdict,
      bugs,
      owner: result.owner,
      evidenceUrl: `${reportOf(publicUrl, project, runId)}?test=${position}`,
    };
  }

  return {
    endTest,

    async abandonTest(ticket, failure): Promise<TestOutcome> {
      const upgrade = upgradeBehind(failure);
      // A gate may allow an inconclusive test, but never a run that went wrong.
      if (upgrade) await runs.noteFault(ticket.runId, upgrade);
      return endTest(ticket, undecided((await load(ticket)).test, upgrade ?? failure));
    },

    beginRun: (runId, request) => beginRun(options, runId, request),
    noteBuildChecked: (runId) => runs.noteBuildChecked(runId),
    resolveIncident: async (project, id) => void (await new Incidents(database, project).resolve(id)),

    async recordOutage(
      { project, runId, bundleKey },
      outage,
      stopped,
      unstarted,
    ): ReturnType<Bookkeeping['recordOutage']> {
      const { tests } = await bundleAt(project, bundleKey);
      const { id, runId: foundBy } = await new Incidents(database, project).open(runId, outage);
      const reason = `blocked: ${outage.title}: ${outage.reason}`;
      const results = unstarted.map((position) => [position, undecided(tests[position] as Test, reason)] as const);
      await runs.block(runId, id, stopped, new Map(results));
      add('tests.blocked', stopped.length + unstarted.length, { project, kind: outage.kind });
      log.warn({ project, run: runId, incident: id, title: outage.title }, 'tests were blocked');
      return { id, foundBy };
    },

    async tellOwners(notice): Promise<void> {
      await bugReporter.notify({ notice }, { signal: cancellationSignal(), project: notice.project });
    },

    async endRun(runId, reason): Promise<string> {
      await runs.end(runId, reason);
      const run = await runs.get(runId);
      const verdict = run?.verdict ?? 'inconclusive';
      recordRootSpan(runId, 'run', run?.createdAt.getTime() ?? Date.now(), { run: runId, verdict });
      return verdict;
    },

    async beginTest(ticket): Promise<TestStart> {
      const { runId, bundleKey, build, frozen, accept } = ticket;
      const { test, skills } = await load(ticket);
      if (build && test.target) test.target.build = build;
      const unique = `u${randomBytes(4).toString('hex')}`;
      return {
        input: { runId, attemptId: testIdOf(ticket), unique, bundleKey, test, skills, frozen, accept },
        queueMs,
        stallMs,
      };
    },

    async awaitDevice(ticket, attemptId, target, turnMs = queueTurnMs): Promise<string> {
      const request = {
        attemptId,
        target,
        project: ticket.project,
        runId: ticket.runId,
        holder: testIdOf(ticket),
        priority: ticket.priority,
        waitMs: turnMs,
      };
      for (const endAtMs = Date.now() + turnMs; Date.now() < endAtMs; await sleep(500)) {
        const { leaseId } = await pool.reserve(request, { signal: cancellationSignal() });
        if (!leaseId) continue;
        // Until it has its first device, a test is only waiting.
        if (attemptId === request.holder) {
          const what = { case: 'testStarted', value: (await load(ticket)).test.name } as const;
          await runs.addEvent(ticket.runId, { position: ticket.position, what });
        }
        return leaseId;
      }
      return '';
    },

    async announce(notices): Promise<void> {
      for (const notice of notices) await messaging.announce(notice);
    },
  };
}
