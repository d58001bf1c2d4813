import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { repository } from '../harness/repository.ts';
import { containersOf, parseManifests, render } from './manifests.ts';
import { call } from './programs.ts';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'qa-deploy-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const servicesIn = (manifests) => containersOf(manifests).filter(({ image }) => image.startsWith('qa-agent/'));

test('the Tiltfile gives each service an image with live update, and a Node that restarts after it', async () => {
  const env = { TILT_DISABLE_ANALYTICS: '1', HOME: scratchFolder() };
  const evaluate = async () => JSON.parse(await call('tilt', ['alpha', 'tiltfile-result'], { env })).Manifests;
  const resources = await evaluate();
  for (const { name } of servicesIn(await render('values-trial'))) {
    const { ImageTargets, DeployTarget, ResourceDependencies } = resources.find(({ Name }) => Name === name);
    const { syncs, execs } = ImageTargets[0].LiveUpdateSpec;
    expect(syncs).toEqual([{ localPath: 'deploy/cluster/dist', containerPath: '/app/dist' }]);
    expect(execs[0].args.at(-1)).toContain('/app/restart/');
    expect(containersOf(parseManifests(DeployTarget.yaml))[0]).toMatchObject({
      args: expect.arrayContaining(['--watch-path=/app/restart']),
      securityContext: { readOnlyRootFilesystem: false },
    });
    expect(ResourceDependencies).toContain('build');
  }
  // Random keys would change under the running servers whenever Tilt read the file again.
  const deployed = (all) => all.map(({ DeployTarget }) => DeployTarget.yaml);
  expect(deployed(await evaluate())).toEqual(deployed(resources));
});

test('the compose file is valid after its set-up, and runs what the chart runs', async () => {
  const folder = scratchFolder();
  for (const name of ['compose.yaml', 'set-up.sh'])
    cpSync(join(repository, 'deploy/compose', name), join(folder, name));
  const config = () => call('docker-compose', ['config', '--format', 'json'], { cwd: folder });
  await expect(config()).rejects.toThrow('run set-up.sh');
  await call('sh', ['set-up.sh'], { cwd: folder });
  const { services } = JSON.parse(await config());

  // These have defaults, or belong to Kubernetes.
  const optional =
    /^(OTEL_.*|POD_IP|QA_AGENT_(LOG_LEVEL|STOP_SECONDS|SETTINGS_DIR|RETENTION_DAYS|S3_MANAGED|INVENTORY))$/;
  for (const { name, args, env, image } of servicesIn(await render('values-trial'))) {
    const needed = env.map((variable) => variable.name).filter((variable) => !optional.test(variable));
    expect(services[name].command).toEqual(args);
    expect(image).toContain(services[name].build.target);
    expect(Object.keys(services[name].environment)).toEqual(expect.arrayContaining(needed));
  }
});
