import { randomBytes } from 'node:crypto';
import { create } from '@bufbuild/protobuf';
import { type ArtifactStore, getMessage } from '@qa-agent/artifacts';
import { type Database, type Runs, Suites, verdictName } from '@qa-agent/database';
import type { Messaging } from '@qa-agent/messaging';
import {
  BundleSchema,
  type DevicePoolService,
  type Test,
  type TestResult,
  TestResultSchema,
  Verdict,
} from '@qa-agent/proto';
import type { Client } from '@qa-agent/rpc';
import { count, log, measure, recordRootSpan } from '@qa-agent/telemetry';
import { cancellationSignal, sleep } from '@temporalio/activity';
import { type Bookkeeping, type TestOutcome, type TestStart, type TestTicket, testIdOf } from '../contract.ts';
import type { ProgressWriter } from './progress-writer.ts';
import { bundleFor } from './run-bundle.ts';
import { countSpending } from './test-metrics.ts';

export interface BookkeepingOptions extends Pick<TestStart, 'queueMs' | 'stallMs'> {
  runs: Runs;
  database: Database;
  artifacts: ArtifactStore;
  pool: Client<typeof DevicePoolService>;
  messaging: Pick<Messaging, 'announce'>;
  progress: ProgressWriter;
  /** The gateway, as people reach it. */
  publicUrl: string;
}

const defaultConcurrency = 8;
const queueTurnMs = 20_000;

function undecided({ name, location, target, variant, tags, owner }: Test, reason: string): TestResult {
  return create(TestResultSchema, {
    name,
    location,
    target: target?.name,
    variant,
    tags,
    owner,
    reason,
    verdict: Verdict.INCONCLUSIVE,
  });
}

export function createBookkeeping(options: BookkeepingOptions): Bookkeeping {
  const { runs, database, artifacts, pool, messaging, progress, publicUrl, queueMs, stallMs } = options;
  const reportOf = (project: string, runId: string): string =>
    `${publicUrl}/v1/projects/${project}/runs/${encodeURIComponent(runId)}/report.html`;

  async function load({ bundleKey, position }: TestTicket): Promise<Pick<TestStart['input'], 'test' | 'skills'>> {
    const { tests, skills } = await getMessage(artifacts, BundleSchema, bundleKey);
    const test = tests[position];
    if (!test) throw new Error(`the bundle has no test ${position}`);
    return { test, skills };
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
    return { verdict, bugs, evidenceUrl: `${reportOf(project, runId)}?test=${position}` };
  }

  return {
    endTest,
    abandonTest: async (ticket, reason) => endTest(ticket, undecided((await load(ticket)).test, reason)),

    async beginRun(runId, request): ReturnType<Bookkeeping['beginRun']> {
      await runs.add(runId, request);
      const settings = (await new Suites(database).settings(request.project)).get(request.suite);
      const { bundle, bundleKey, muted } = await bundleFor(request, settings, database, artifacts);
      await runs.begin(
        runId,
        bundleKey,
        bundle.tests.map((test) => undecided(test, 'the test has not run to its end')),
        muted,
      );
      return {
        bundleKey,
        names: bundle.tests.map(({ name }) => name.slice(0, 200)),
        concurrency: request.concurrency || defaultConcurrency,
        evidenceUrl: reportOf(request.project, runId),
      };
    },

    async endRun(runId, reason): Promise<string> {
      await runs.end(runId, reason);
      const run = await runs.get(runId);
      const verdict = run?.verdict ?? 'inconclusive';
      recordRootSpan(runId, 'run', run?.createdAt.getTime() ?? Date.now(), { run: runId, verdict });
      return verdict;
    },

    async beginTest(ticket): Promise<TestStart> {
      const { runId, bundleKey, position, build, frozen } = ticket;
      const { test, skills } = await load(ticket);
      if (build && test.target) test.target.build = build;
      await runs.addEvent(runId, { position, what: { case: 'testStarted', value: test.name } });
      const unique = `u${randomBytes(4).toString('hex')}`;
      return {
        input: { runId, attemptId: testIdOf(ticket), unique, bundleKey, test, skills, frozen },
        queueMs,
        stallMs,
      };
    },

    async awaitDevice(ticket, attemptId, target): Promise<string> {
      const request = {
        attemptId,
        target,
        project: ticket.project,
        runId: ticket.runId,
        holder: testIdOf(ticket),
        priority: ticket.priority,
        waitMs: queueTurnMs,
      };
      for (const endAtMs = Date.now() + queueTurnMs; Date.now() < endAtMs; await sleep(500)) {
        const { leaseId } = await pool.reserve(request, { signal: cancellationSignal() });
        if (leaseId) return leaseId;
      }
      return '';
    },

    async announce(notices): Promise<void> {
      for (const notice of notices) await messaging.announce(notice);
    },
  };
}
