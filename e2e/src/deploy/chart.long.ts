import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { repository } from '../harness/repository.ts';
import { type ApiServer, startApiServer } from './api-server.ts';
import { chart, containersOf, render, renderText } from './manifests.ts';

const valuesFiles = ['values', 'values-trial', 'values-full'];
const read = (path) => readFileSync(join(repository, path), 'utf8');

// The Prometheus Operator's own definition is not at hand, so only a PodMonitor's metadata is checked.
const podMonitors = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'podmonitors.monitoring.coreos.com' },
  spec: {
    group: 'monitoring.coreos.com',
    scope: 'Namespaced',
    names: { kind: 'PodMonitor', plural: 'podmonitors' },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
      },
    ],
  },
};

describe('a real API server, in a restricted namespace', () => {
  let server: ApiServer;
  beforeAll(async () => {
    server = await startApiServer();
    const labels = ['enforce', 'warn'].map((mode) => `pod-security.kubernetes.io/${mode}=restricted`);
    await server.kubectl(['create', 'namespace', 'qa']);
    await server.kubectl(['label', 'namespace', 'qa', ...labels]);
    await server.kubectl(['create', '-f', '-'], JSON.stringify(podMonitors));
    await server.kubectl(['wait', '--for=condition=Established', `crd/${podMonitors.metadata.name}`]);
  });
  afterAll(() => server?.stop());

  const apply = (text) =>
    server.kubectl(['apply', '--dry-run=server', '--validate=strict', '--warnings-as-errors', '-f', '-'], text);

  test.each(valuesFiles)('accepts %s.yaml', async (file) => {
    const accepted = (await apply(await renderText(file))).trim().split('\n');
    expect(accepted).toHaveLength((await render(file)).length);
  });

  test('refuses a misspelt field, and a pod outside the profile', async () => {
    const misspelt = { defaults: { tolerations: [{ key: 'a', operatr: 'Exists' }] } };
    await expect(apply(await renderText('values', misspelt))).rejects.toThrow('operatr');
    const onHost = { defaults: { volumes: [{ name: 'host', hostPath: { path: '/srv' } }] } };
    await expect(apply(await renderText('values', onHost))).rejects.toThrow('PodSecurity');
  });

  test('keeps the generated keys across an upgrade, and after an uninstall', async () => {
    const release = ['a-release-with-a-name-as-long-as-helm-allows-it-to-be', '--namespace', 'qa'];
    const install = ['upgrade', '--install', ...release, chart, '-f', `${chart}/values-trial.yaml`];
    const keys = async () => {
      const args = ['get', 'secrets', '-n', 'qa', '-l', 'app.kubernetes.io/component=generated', '-o', 'json'];
      return JSON.parse(await server.kubectl(args)).items[0].data;
    };
    expect(await server.helm(install)).toContain('export QA_AGENT_TOKEN=');
    const first = await keys();
    expect(first['secrets-key']).not.toBe(first['service-token']);
    await server.helm([...install, '--set', 'browsers.slots=3']);
    await server.helm(['uninstall', ...release]);
    expect(await keys()).toEqual(first);
  });
});

test.each([
  [{ servics: {} }, 'servics'],
  [{ services: { worker: { replica: 3 } } }, 'replica'],
  [{ browsers: { slots: 0 } }, 'slots'],
  [{ projectSecrets: { '../shop': 'secret' } }, '../shop'],
  [{ ingress: { enabled: true } }, 'ingress.host is needed'],
  [{ services: { worker: { replicas: 9 } } }, 'above autoscaling.maxReplicas'],
])('bad values are refused by name: %j', async (values, named) => {
  await expect(renderText('values', values)).rejects.toThrow(named);
});

test('each service is in the chart, and gets only the secrets that it needs', async () => {
  const manifests = await render('values-full');
  const services = globSync('services/*/src/main.ts', { cwd: repository }).map((path) => path.split('/')[1]);
  expect(containersOf(manifests).map(({ name }) => name)).toEqual(expect.arrayContaining(services));
  const holders = (secret) =>
    manifests
      .filter(({ spec }) => JSON.stringify(spec?.template ?? '').includes(`"${secret}"`))
      .map(({ spec }) => spec.template.spec.containers[0].name);
  expect(holders('qa-shop-secrets')).toEqual(['device-broker', 'phone-broker']);
  expect(holders('secrets-key')).toEqual(['device-broker', 'phone-broker']);
  expect(holders('qa-models')).toEqual(['evaluator', 'grounding', 'planner']);
  expect(holders('qa-trackers')).toEqual(['bug-reporter']);
  expect(holders('qa-access')).toEqual(['gateway']);
});

test('network policies admit each call that a variable names, and keep browsers from the other services', async () => {
  const manifests = await render('values-trial');
  const callersOf = (component) =>
    manifests
      .find(({ kind, metadata }) => kind === 'NetworkPolicy' && metadata.name === `qa-agent-${component}`)
      .spec.ingress.flatMap(({ from, ports }) =>
        from.flatMap(({ podSelector }) =>
          podSelector.matchExpressions[0].values.map((who) => `${who}:${ports[0].port}`),
        ),
      );
  const calls = containersOf(manifests).flatMap(({ name, env }) =>
    [...JSON.stringify(env).matchAll(/qa-agent-([a-z\d-]+)\.qa\.svc:(\d+)/g)].map(([, to, port]) => [name, to, port]),
  );
  expect(calls.length).toBeGreaterThan(10);
  // The collector is open to apps, and so has no list of callers.
  for (const [from, to, port] of calls.filter(([, to]) => to !== 'collector'))
    expect(callersOf(to)).toContain(`${from}:${port}`);
  for (const to of ['temporal', 'nats', 'planner', 'bug-reporter'])
    expect(callersOf(to).join()).not.toContain('device-broker');
});

test('the chart sets no variable that the code ignores, and the code reads none that the docs leave out', async () => {
  const sources = globSync(['services/*/src/**/*.ts', 'libs/platform/src/service/*.ts'], { cwd: repository });
  const reading = /(?:(?:env\.(?:text|number|optional|address)|serveHttp)\(\s*'|env\.QA_AGENT_)([A-Z\d_]+)/g;
  const inCode = new Set(sources.flatMap((path) => [...read(path).matchAll(reading)].map(([, name]) => name)));
  const rendered = (await Promise.all(valuesFiles.map((file) => renderText(file)))).join();
  const inChart = [...rendered.matchAll(/name: "QA_AGENT_(\w+)"/g)].map(([, name]) => name);
  expect(inChart).toContain('DATABASE_URL');
  expect(inChart.filter((name) => !inCode.has(name))).toEqual([]);
  expect([...inCode].filter((name) => !read('docs/operating.md').includes(`\`${name}\``))).toEqual([]);
});
