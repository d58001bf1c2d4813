import { join } from 'node:path';
import { createActivities } from '@qa-agent/activities';
import { createFileArtifacts, putMessage } from '@qa-agent/artifacts';
import { createLocalBackends } from '@qa-agent/cli';
import { BundleSchema, Source, Verdict } from '@qa-agent/proto';
import { loadBundle, loadSettings } from '@qa-agent/test-file';
import { TestWorkflowEnvironment } from '@temporalio/testing';
import { bundleWorkflowCode, DefaultLogger, Runtime, Worker } from '@temporalio/worker';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from './harness/programs.ts';
import { projectWith, repository, sharedDevices } from './harness/project.ts';
import { done, scriptedModel, shows, tap, type } from './harness/scripted-model.ts';
import { serve } from './harness/site.ts';

const temporal = findProgram('temporal');

test.skipIf(!temporal)(
  "the agent learns and replays in Temporal's sandbox, and a retried activity acts once",
  async () => {
    const site = await serve(
      `<input type=password aria-label="Key"><button onclick="hit('in');$('p').textContent='Welcome'">Enter</button><p></p>`,
    );
    const model = await scriptedModel({
      goals: { Enter: [type('${secret.KEY}', 'textbox'), tap('"Enter"'), done(shows('Welcome'))] },
      sentences: { greeted: [shows('Welcome')] },
    });
    const { folder } = projectWith(site.url, ['do: Enter with ${secret.KEY}', 'expect: The user is greeted']);
    const env = { ...model.env, KEY: 'canary-secret' };
    const artifacts = createFileArtifacts(join(folder, 'artifacts'));
    const settings = await loadSettings({ folder, env });
    const bundle = await loadBundle({ folder, paths: [], settings, artifacts, env });
    const bundleKey = await putMessage(artifacts, BundleSchema, bundle);
    const backends = createLocalBackends({ folder, settings, artifacts, env, devices: sharedDevices });
    const direct = createActivities(backends, () => ({ signal: new AbortController().signal }));
    let replays = 0;
    const replay = async (...args) => {
      const outcome = await direct.replay(...args);
      if (++replays === 1) throw new Error('the reply was lost');
      return outcome;
    };

    process.env.TEMPORAL_VERSION_CHECK_DISABLED = '1';
    const logger = new DefaultLogger('ERROR');
    Runtime.install({ logger });
    const extraArgs = ['--dynamic-config-value', 'frontend.enableServerVersionCheck=false'];
    const server = await TestWorkflowEnvironment.createLocal({
      server: { executable: { type: 'existing-path', path: temporal }, ip: '127.0.0.1', extraArgs },
    });
    onTestFinished(() => server.teardown());
    const workflowBundle = await bundleWorkflowCode({
      workflowsPath: join(repository, 'services/worker/src/index.ts'),
      logger,
    });
    const worker = await Worker.create({
      connection: server.nativeConnection,
      taskQueue: 'tests',
      workflowBundle,
      activities: { ...direct, replay },
    });
    const execute = (workflowId) => {
      const input = {
        attemptId: workflowId,
        unique: 'u1',
        bundleKey,
        test: bundle.tests[0],
        skills: {},
        runId: 'run',
        frozen: false,
      };
      return server.client.workflow.execute('testWorkflow', { workflowId, taskQueue: 'tests', args: [input] });
    };
    const [learned, replayed] = await worker.runUntil(async () => [await execute('learn'), await execute('replay')]);

    expect(learned).toMatchObject({ verdict: Verdict.PASSED, memorySaved: true });
    expect(replayed).toMatchObject({
      verdict: Verdict.PASSED,
      steps: [{ modelCalls: [], actions: [{ source: Source.MEMORY }, { source: Source.MEMORY }] }, { modelCalls: [] }],
    });
    expect({ replays, hits: site.hits }).toEqual({ replays: 2, hits: ['in', 'in'] });

    const history = await server.client.workflow.getHandle('learn').fetchHistory();
    await Worker.runReplayHistory({ workflowBundle }, history);
    const payloads = JSON.stringify(
      history.events.map((event) =>
        ({
          ...event.activityTaskScheduledEventAttributes?.input,
          ...event.activityTaskCompletedEventAttributes?.result,
        }).payloads?.map(({ data }) => Buffer.from(data ?? []).toString()),
      ),
    );
    expect(payloads).toContain('secret.KEY');
    expect(payloads).not.toContain('canary-secret');
  },
);
