// Tells whoever deployed how the run went. What is still to be told is kept in the run's row, so a restart loses none.
import type { Run } from '@qa-agent/database';
import { log } from '@qa-agent/telemetry';
import { Webhook } from 'standardwebhooks';
import type { ProjectAccess } from '../access.ts';
import type { Parts } from '../parts.ts';
import { viewOf } from '../start-run.ts';

const githubStates = { passed: 'success', failed: 'failure', inconclusive: 'error' };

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

async function tell(run: Run, { github, callback }: ProjectAccess, publicUrl: string): Promise<void> {
  const view = viewOf(run, publicUrl);
  const { deployment, suite, build } = run.request;
  if (deployment?.repository && github?.token) {
    const { passed, failed, inconclusive } = run.counts;
    // A commit status, since a deployment status would come straight back as another webhook.
    const status = {
      state: run.verdict ? githubStates[run.verdict] : 'pending',
      context: `qa-agent/${suite}`,
      description: run.verdict ? `${passed} passed, ${failed} failed, ${inconclusive} inconclusive` : 'Running',
      target_url: view.reportUrl,
    };
    const headers = { authorization: `Bearer ${github.token}`, accept: 'application/vnd.github+json' };
    await post(
      `${github.api.replace(/\/$/, '')}/repos/${deployment.repository}/statuses/${build}`,
      headers,
      JSON.stringify(status),
    );
  }
  if (callback && run.verdict) {
    const now = new Date();
    const data = { ...view, deployment: deployment?.id, environment: deployment?.environment };
    const body = JSON.stringify({ type: 'run.ended', timestamp: view.endedAt, data });
    const id = run.id.replaceAll('.', '_');
    const signature = new Webhook(callback.secret).sign(id, now, body);
    await post(
      callback.url,
      {
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
        'webhook-signature': signature,
      },
      body,
    );
  }
}

export async function reportBack({ runs, access, publicUrl }: Parts): Promise<void> {
  for (let run = await runs.claimReport(); run; run = await runs.claimReport()) {
    try {
      await tell(run, access.project(run.request.project), publicUrl);
      await runs.markReported(run);
    } catch (error) {
      log.warn({ run: run.id, error }, "a run's result was not reported back, and will be tried again");
    }
  }
}
