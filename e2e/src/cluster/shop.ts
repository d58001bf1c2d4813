// A cluster set up for the app in outside-world.ts, and tests of that app.
import { createHmac } from 'node:crypto';
import type { RunView } from '@qa-agent/api';
import { expect } from 'vitest';
import { Project, stepsYaml } from '../harness/project.ts';
import { done, type Script, shows, tap, type } from '../harness/scripted-model.ts';
import { type Cluster, startCluster } from './cluster.ts';
import { OutsideWorld } from './outside-world.ts';

export interface Shop {
  cluster: Cluster;
  world: OutsideWorld;
}

export const canary = 'canary-7f3a9c-secret';
export const githubSecret = "It's a Secret to Everybody";
export const standardSecret = 'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw';
export const sha: string = 'ab'.repeat(20);
export const patiently = { timeout: 100_000, interval: 250 };

export const script: Script = {
  goals: { Enter: [type('${secret.KEY}', 'textbox'), tap('"Enter"'), done(shows('Welcome'))] },
  sentences: { greeted: [shows('Welcome')] },
};

export const steps = {
  enter: ['do: Enter with ${secret.KEY}', 'expect: The user is greeted'],
  track: [
    'tap: Save',
    'see: Saved',
    'tap: Share',
    'see: Shared',
    '{ events: [{ name: saved, count: 1, properties: { from: shop } }, { name: shared }], timeout: 30s }',
  ],
  pay: ['tap: Pay', '{ see: Paid, timeout: 1s }'],
};

export async function startShop(env: Record<string, string> = {}): Promise<Shop> {
  const world = new OutsideWorld();
  await world.start();
  const github = `${world.url}/github`;
  const cluster = await startCluster({
    secrets: { KEY: canary },
    settings: { bugs: { github: [{ repo: 'acme/shop', token: 'tracker-token', url: github }] } },
    projects: {
      default: {
        github: { secret: githubSecret, token: 'status-token', api: github },
        standard: { secret: standardSecret },
        callback: { url: `${world.url}/callback`, secret: standardSecret },
      },
    },
    env: {
      QA_AGENT_MODEL: 'scripted',
      OPENAI_BASE_URL: `${world.url}/model`,
      OTEL_EXPORTER_OTLP_ENDPOINT: `${world.url}/otlp`,
      OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
      OTEL_BSP_SCHEDULE_DELAY: '500',
      OTEL_METRIC_EXPORT_INTERVAL: '5000',
      OTEL_METRIC_EXPORT_TIMEOUT: '5000',
      ...env,
    },
  });
  world.cluster = cluster;
  return { cluster, world };
}

/** Takes each test's name and its steps. */
export function shopProject({ cluster, world }: Shop, tests: Record<string, string[]>): Project {
  const files = Object.entries(tests).map(([name, steps], index) => [
    `${String(index).padStart(3, '0')}.qa.yaml`,
    `name: ${name}\nurl: /?who=\${unique}\n${stepsYaml(steps)}`,
  ]);
  const settings = `targets:\n  default:\n    url: ${world.url}\n    events: { from: nats }\n    headers: { x-gate: "\${secret.KEY}" }\n`;
  const project = new Project({ ...Object.fromEntries(files), 'qa-agent.yaml': settings });
  project.env = cluster.clientEnv;
  return project;
}

export function githubDelivery(
  deployment: number,
  status: object = {},
  secret: string = githubSecret,
): RequestInit & { token: string } {
  const body = JSON.stringify({
    repository: { full_name: 'acme/shop' },
    deployment: { id: deployment, sha },
    deployment_status: { state: 'success', environment: 'staging', created_at: new Date().toISOString(), ...status },
  });
  const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
  return {
    method: 'POST',
    token: '',
    body,
    headers: { 'x-github-event': 'deployment_status', 'x-hub-signature-256': signature },
  };
}

export async function ended(cluster: Cluster, id: string, timeout: number = patiently.timeout): Promise<RunView> {
  const get = (): Promise<RunView> => cluster.api('GET runs/{run}', { run: id });
  await expect.poll(get, { ...patiently, timeout }).toMatchObject({ state: 'ended' });
  return get();
}
