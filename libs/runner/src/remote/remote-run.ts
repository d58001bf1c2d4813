import { randomUUID } from 'node:crypto';
import { basename, join } from 'node:path';
import { toJsonString } from '@bufbuild/protobuf';
import { decode } from '@qa-agent/api';
import { type Bundle, type RunEvent, type RunResult, RunResultSchema, TestResultSchema } from '@qa-agent/proto';
import { bracketedTitle, createTerminalReporter, type TerminalReporter } from '@qa-agent/report';
import { loadBundle } from '@qa-agent/test-language';
import { BadInput } from '../bad-input.ts';
import { type Plan, planRun } from '../ci/plan-run.ts';
import { isLoopback, serversFor, withWebServers } from '../ci/web-servers.ts';
import { closeRun } from '../close-run.ts';
import { runsFolder } from '../folders.ts';
import type { LocalRun, LocalRunOptions } from '../local-run.ts';
import { finishRun, newRunId } from '../stored-run.ts';
import { connect, type ServerOptions } from './connect.ts';
import { EvidenceDownload } from './evidence-download.ts';
import { followRun, outageMs } from './follow-run.ts';
import { type Prepared, prepareUpload } from './prepare-upload.ts';

/** An outage can drop or repeat progress, so each test's start and end are shown exactly once, whatever comes. */
function presenter(
  reporter: TerminalReporter,
  { tests }: Bundle,
): (event: Pick<RunEvent, 'position' | 'what'>) => void {
  const [started, ended] = [new Set<number>(), new Set<number>()];
  return ({ position, what }) => {
    if (ended.has(position)) return;
    if (!started.has(position))
      reporter.testStarted(position, bracketedTitle(tests[position] ?? { name: '', variant: '' }));
    started.add(position);
    if (what.case === 'stepEnded') reporter.progress(position, { kind: 'step-ended', step: what.value });
    if (what.case === 'acted') {
      for (const action of what.value.actions) reporter.progress(position, { kind: 'acted', step: what.value, action });
    }
    if (what.case !== 'testEnded') return;
    ended.add(position);
    reporter.testEnded(position, what.value);
  };
}

type RemoteOptions = LocalRunOptions & ServerOptions;

/** Starts the run, shows it as it goes, and fetches its evidence. */
async function runThere(
  { upload, bundle, settings }: Prepared,
  reporter: TerminalReporter,
  options: RemoteOptions,
): Promise<{ result: RunResult; runFolder: string }> {
  const { folder, env, stream, interruption, frozen, accept } = options;
  const gateway = connect(options, env);
  const concurrency = options.workers ?? settings.workers;
  const body = { upload, concurrency, frozen, accept };
  const { id, createdAt } = await gateway('POST runs', { body, headers: { 'idempotency-key': randomUUID() } });

  const cancel = (): void => {
    gateway('POST runs/{run}/cancel', { run: id }).catch((error: Error) =>
      stream.write(`The run goes on: ${error.message}\n`),
    );
  };
  if (interruption.aborted) cancel();
  interruption.addEventListener('abort', cancel);
  const present = presenter(reporter, bundle);
  const runFolder = join(runsFolder(folder), basename(`${createdAt.replace(/\..*|:/g, '')}-${id}`));
  const evidence = new EvidenceDownload(gateway, join(runFolder, 'artifacts'));
  const follow = (event: RunEvent): void => {
    present(event);
    if (event.what.case === 'testEnded') evidence.start(toJsonString(TestResultSchema, event.what.value));
  };
  const reason = await followRun(gateway, id, follow).catch((error: Error) => {
    throw new Error(`the run ${id} may still be going, but ${error.message}`);
  });

  const json = await gateway('GET runs/{run}/result', { run: id, patienceMs: outageMs });
  const result = decode(RunResultSchema, json);
  if (result.tests.length === 0) throw new Error(`no test ran: ${reason}`);
  for (const [position, value] of result.tests.entries()) present({ position, what: { case: 'testEnded', value } });

  const resultText = toJsonString(RunResultSchema, result);
  const missing = await evidence.finish(resultText);
  if (missing > 0) stream.write(`${missing} files of evidence could not be fetched from the cluster.\n`);
  return { result, runFolder };
}

/** Runs tests on a cluster, and leaves the same run folder as a local run does. */
export async function runRemotely(options: RemoteOptions): Promise<LocalRun> {
  const { folder, stream, accept, load = loadBundle } = options;
  if (options.headed) throw new BadInput('--headed cannot be used with --server');
  let plan: Plan | undefined;
  const planned: typeof loadBundle = async (given) => {
    plan = await planRun(await load(given), options);
    return plan.bundle;
  };
  const prepared = await prepareUpload({ ...options, load: planned });
  const { bundle, settings } = prepared;
  const local = serversFor(settings, bundle, options).find(({ url }) => isLoopback(url));
  if (local && !isLoopback(options.server)) {
    throw new BadInput(
      `the cluster cannot reach the web-server at ${new URL(local.url).origin} on this machine; give --url or --target for an app that it can reach`,
    );
  }

  const parallel = (options.workers ?? settings.workers) !== 1;
  const reporter = createTerminalReporter({ stream, tests: bundle.tests.length, parallel, accept });
  const id = newRunId();
  const { result, runFolder } =
    bundle.tests.length > 0
      ? await withWebServers(settings, bundle, options, () => runThere(prepared, reporter, options))
      : { result: { id, bundleKey: '', tests: [], startedAtMs: Date.now() }, runFolder: join(runsFolder(folder), id) };
  const { skipped, leftOut, shard } = plan ?? {};
  const finished = await finishRun(runFolder, { ...result, skipped, leftOut, shard });
  return closeRun(finished, runFolder, { ...options, settings, reporter });
}
