import { basesAmong, undecided } from '@qa-agent/agent';
import { Controls, Incidents, promoteBuild, Suites, unendedReason } from '@qa-agent/platform/database';
import type { Bundle, RunRequest } from '@qa-agent/proto';
import { cancellationSignal } from '@temporalio/activity';
import type { Bookkeeping, Watch } from '../contract.ts';
import { planWatch } from '../outages/plan-watch.ts';
import type { BookkeepingOptions } from './bookkeeping-options.ts';
import { bundleFor } from './run-bundle.ts';

const defaultConcurrency = 8;

export const reportOf = (publicUrl: string, project: string, runId: string): string =>
  `${publicUrl}/v1/projects/${project}/runs/${encodeURIComponent(runId)}/report.html`;

/** More tests than the devices could soon take would only wait, at a cost to every project, and give up. */
async function concurrencyFor({ concurrency }: RunRequest, { pool }: BookkeepingOptions): Promise<number> {
  if (concurrency <= defaultConcurrency) return concurrency || defaultConcurrency;
  const listed = await pool.listDevices({}, { signal: cancellationSignal() }).catch(() => undefined);
  return listed ? Math.min(concurrency, Math.max(defaultConcurrency, 2 * listed.devices.length)) : concurrency;
}

async function watchFor(bundle: Bundle, request: RunRequest, options: BookkeepingOptions): Promise<Watch> {
  const { project, buildCheck: check, appFile } = request;
  const incidents = new Incidents(options.database, project);
  const open = await incidents.list('open', 10_000);
  const places = open.map(({ place }) => place);
  const watch = planWatch(bundle, places);
  for (const watched of watch.places) {
    const { id } = open.find(({ place }) => place === watched.place) ?? {};
    if (id) watched.incident = { id, mayHeal: await incidents.claimHealing(id) };
    if (watched.probe && check && !(appFile && watched.probe.target.mobile))
      watched.probe.build = { check, patienceMs: options.rolloutMs };
  }
  return watch;
}

export async function beginRun(
  options: BookkeepingOptions,
  runId: string,
  request: RunRequest,
): ReturnType<Bookkeeping['beginRun']> {
  const { runs, database, artifacts, publicUrl, queueMs } = options;
  const { project, suite, trigger, build, url, appFile } = request;
  const earlier = await runs.get(runId);
  const hold = trigger === 'schedule' && !earlier && (await new Controls(database, project).holdOn(suite));
  if (hold) return { skipped: `${hold.kind} by ${hold.by}` };

  await runs.add(runId, request);
  const settings = suite ? (await new Suites(database).settings(project)).get(suite) : undefined;
  // If this is a retry, the suite may have changed since its tests were listed.
  const asked = { ...request, bundleKey: earlier?.bundleKey || request.bundleKey };
  const { bundle, bundleKey, muted } = await bundleFor(asked, settings, database, artifacts.of(project));
  const unended = bundle.tests.map((test) => undecided(test, unendedReason));
  await runs.begin(runId, bundleKey, unended, muted);

  const isDeploy = Boolean(request.gate || request.deployment);
  if (isDeploy && build && !url) await promoteBuild(database, project, build);
  if (appFile && bundle.tests.every(({ target }) => target?.mobile)) await runs.noteBuildChecked(runId);
  return {
    bundleKey,
    queueMs,
    names: bundle.tests.map(({ name }) => name.slice(0, 200)),
    bases: request.frozen ? [] : basesAmong(bundle.tests),
    concurrency: await concurrencyFor(request, options),
    evidenceUrl: reportOf(publicUrl, project, runId),
    terms: {
      priority: isDeploy ? 1 : 0,
      preview: url && (build || url),
      cap: settings && { tokens: settings.maxTokens, usd: settings.maxUsd },
    },
    watch: suite ? await watchFor(bundle, request, options) : undefined,
  };
}
