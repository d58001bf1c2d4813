import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { toJsonString } from '@bufbuild/protobuf';
import { decode } from '@qa-agent/api';
import { type Bundle, type RunEvent, RunResultSchema, TestResultSchema } from '@qa-agent/proto';
import { createTerminalReporter, type TerminalReporter, writeHtmlReport } from '@qa-agent/report';
import { createFileArtifacts } from '@qa-agent/storage/artifacts';
import { BadInput } from '../bad-input.ts';
import type { LocalRun, LocalRunOptions } from '../local-run.ts';
import { connect, type ServerOptions } from './connect.ts';
import { EvidenceDownload } from './evidence-download.ts';
import { followRun, outageMs } from './follow-run.ts';
import { prepareUpload } from './prepare-upload.ts';

/** An outage can drop or repeat progress, so each test's start and end are shown exactly once, whatever comes. */
function presenter(
  reporter: TerminalReporter,
  { tests }: Bundle,
): (event: Pick<RunEvent, 'position' | 'what'>) => void {
  const [started, ended] = [new Set<number>(), new Set<number>()];
  return ({ position, what }) => {
    if (ended.has(position)) return;
    const { name = '', variant } = tests[position] ?? {};
    if (!started.has(position)) reporter.testStarted(position, variant ? `${name} [${variant}]` : name);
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

/** Runs tests on a cluster, and leaves the same run folder as a local run does. */
export async function runRemotely(options: LocalRunOptions & ServerOptions): Promise<LocalRun> {
  const { folder, env, stream, interruption, frozen, accept } = options;
  if (options.headed) throw new BadInput('--headed cannot be used with --server');
  const gateway = connect(options, env);
  const { upload, bundle, settings } = await prepareUpload(options);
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
  const reporter = createTerminalReporter({ stream, tests: bundle.tests.length, parallel: concurrency !== 1, accept });
  const present = presenter(reporter, bundle);
  const runFolder = join(folder, '.qa-agent', 'runs', basename(`${createdAt.replace(/\..*|:/g, '')}-${id}`));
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
  await writeFile(join(runFolder, 'run.json'), resultText);
  const reportPath = await writeHtmlReport(result, {
    folder: runFolder,
    artifacts: createFileArtifacts(join(runFolder, 'artifacts')),
  });
  reporter.runEnded(result, reportPath);
  return { result, runFolder, reportPath };
}
