// Tells whoever deployed how it went. What is still to be told is kept in the database, so a restart loses none.

import { type Check, Checks, type Run } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import { Webhook } from 'standardwebhooks';
import type { ProjectAccess } from '../access.ts';
import { viewOfCheck } from '../gates/checks.ts';
import { Lines } from '../lines.ts';
import type { Parts } from '../parts.ts';
import { viewOf } from '../start-run.ts';

interface Report {
  /** A commit status, since a deployment status would come straight back as another webhook. */
  status?: { repository: string; sha: string; state: string; context: string; description: string; target_url: string };
  event?: { id: string; type: string; timestamp: string | null; data: object };
}

const runStates = { passed: 'success', failed: 'failure', inconclusive: 'error' };
const checkStates = {
  pending: 'pending',
  passed: 'success',
  overridden: 'success',
  blocked: 'failure',
  superseded: 'error',
};
// GitHub refuses a longer description, and one with a character of four bytes.
const forGithub = (text: string): string => text.replace(/[^\0-\uD7FF\uE000-\uFFFF]/gu, '').slice(0, 140);

async function post(url: string, headers: Record<string, string>, body: string): Promise<void> {
  const signal = AbortSignal.timeout(10_000);
  const reply = await fetch(url, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body,
    signal,
    redirect: 'error',
  });
  await reply.body?.cancel();
  if (!reply.ok) throw new Error(`${new URL(url).host} answered ${reply.status}`);
}

async function tell({ status, event }: Report, { github, callback }: ProjectAccess): Promise<void> {
  if (status?.repository && github?.token) {
    const { repository, sha, ...fields } = status;
    const headers = { authorization: `Bearer ${github.token}`, accept: 'application/vnd.github+json' };
    await post(`${github.api.replace(/\/$/, '')}/repos/${repository}/statuses/${sha}`, headers, JSON.stringify(fields));
  }
  if (callback && event) {
    const [{ id, ...fields }, now] = [event, new Date()];
    const body = JSON.stringify(fields);
    const headers = {
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(callback.secret).sign(id, now, body),
    };
    await post(callback.url, headers, body);
  }
}

function reportOnRun(run: Run, publicUrl: string): Report {
  const view = viewOf(run, publicUrl);
  const [{ deployment, suite, build }, { passed, failed, inconclusive }] = [run.request, run.counts];
  const data = { ...view, deployment: deployment?.id, environment: deployment?.environment };
  return {
    status: {
      repository: deployment?.repository ?? '',
      sha: build,
      state: run.verdict ? runStates[run.verdict] : 'pending',
      context: `qa-agent/${suite}`,
      description: run.verdict ? `${passed} passed, ${failed} failed, ${inconclusive} inconclusive` : 'Running',
      target_url: view.reportUrl,
    },
    event: run.verdict
      ? { id: run.id.replaceAll('.', '_'), type: 'run.ended', timestamp: view.endedAt, data }
      : undefined,
  };
}

function reportOnCheck(check: Check, publicUrl: string): Report {
  const [view, { id, project, gate, state, reasons, runs, deploy }] = [viewOfCheck(check), check];
  const why = view.override ? `Overridden by ${view.override.by}: ${view.override.reason}` : reasons[0];
  const page = runs.length === 1 ? `runs/${runs[0]}/report.html` : `checks/${id}`;
  const data = { ...view, project, deployment: deploy.id };
  return {
    status: {
      // Only GitHub's own, signed word says which commit may be marked.
      repository: deploy.source === 'github' ? (deploy.repository ?? '') : '',
      sha: deploy.build,
      state: checkStates[state],
      context: `qa-agent/gate/${gate}`,
      description: forGithub(why ?? (state === 'pending' ? 'Running' : 'Passed')),
      target_url: `${publicUrl}/v1/projects/${project}/${page}`,
    },
    event:
      state === 'pending'
        ? undefined
        : { id: `${id}_${state}`, type: 'gate.decided', timestamp: view.override?.at ?? view.decidedAt, data },
  };
}

/** Answers whether there was one. */
async function reportNextRun({ runs, access, publicUrl }: Parts, project: string): Promise<boolean> {
  const run = await runs.claimReport(project);
  if (!run) return false;
  try {
    const { status, event } = reportOnRun(run, publicUrl);
    await tell({ status: (await runs.isOutdated(run)) ? undefined : status, event }, access.project(project));
    await runs.markReported(run);
  } catch (error) {
    log.warn({ run: run.id, error }, "a run's result was not reported back, and will be tried again");
  }
  return true;
}

async function reportNextCheck({ database, access, publicUrl }: Parts, project: string): Promise<boolean> {
  const checks = new Checks(database);
  const check = await checks.claimReport(project);
  if (!check) return false;
  try {
    const { status, event } = reportOnCheck(check, publicUrl);
    await tell({ status: (await checks.isOutdated(check)) ? undefined : status, event }, access.project(project));
    await checks.markReported(check);
  } catch (error) {
    log.warn({ check: check.id, error }, "a gate's decision was not reported back, and will be tried again");
  }
  return true;
}

/** Each project's runs, and each project's checks, go out in a line of their own, so a dead address holds up no other. */
export class Reporter {
  readonly #parts: Parts;
  readonly #lines = new Lines();
  #isStopping = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Starts the lines that have news, and waits for none of them. */
  async look(): Promise<void> {
    const parts = this.#parts;
    for (const project of await parts.runs.projectsWithNews())
      this.#start(`runs of ${project}`, () => reportNextRun(parts, project));
    for (const project of await new Checks(parts.database).projectsWithNews())
      this.#start(`checks of ${project}`, () => reportNextCheck(parts, project));
  }

  idle(): Promise<void> {
    return this.#lines.idle();
  }

  /** Waits for the reports that are on their way. */
  stop(): Promise<void> {
    this.#isStopping = true;
    return this.idle();
  }

  #start(line: string, reportNext: () => Promise<boolean>): void {
    this.#lines.start(line, async () => {
      while (!this.#isStopping && (await reportNext()));
    });
  }
}
