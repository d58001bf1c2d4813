// The recorder over one project's share of the cluster: the pool's devices and secrets, its stored tests and its memory.
import { createDatabaseDrafts, createDatabaseMemory, isSecretNamed, StoredTests } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import { type StudioService, type Test, WordingService } from '@qa-agent/proto';
import { connectInProcess, type Service, Unavailable } from '@qa-agent/proto/rpc';
import {
  createStudio,
  type Files,
  fileNameFor,
  Refusal,
  readDraft,
  type SecretKeeper,
  type StudioParts,
  writeDraft,
} from '@qa-agent/recorder';
import { FileProblems } from '@qa-agent/test-language';
import type { Parts } from '../parts.ts';
import { compileTest } from '../stored-tests/compile-test.ts';
import { saveTest } from '../stored-tests/save-test.ts';

const modelDeadlineMs = 25 * 60_000;
const longestQueueMs = 50_000;
// A person is waiting, so it goes before schedules and gates.
const turn = { priority: 3, waitMs: 5000 };

const testFolder = 'recorded';

const inBase64 = (files: Files, prefix = ''): Record<string, string> =>
  Object.fromEntries(
    Object.entries(files).map(([path, content]) => [prefix + path, Buffer.from(content).toString('base64')]),
  );

function secretsOf({ pool, database }: Parts, project: string): SecretKeeper {
  const context = { signal: new AbortController().signal };
  return {
    names: async () => (await pool.listSecrets({ project }, context)).secrets.map(({ name }) => name),
    async put(name: string, value: string): Promise<void> {
      await pool.putSecret({ project, name, value }, context).catch((error: Error) => {
        if (error.name !== 'BadRequest') throw error;
        throw new Refusal(400, `it was typed, but the secret ${name} could not be stored: ${error.message}`);
      });
    },
    async copy(copyOf: string, name: string): Promise<void> {
      await pool.putSecret({ project, name, copyOf }, context).catch((error: Error) => {
        throw error.name === 'BadRequest'
          ? new Refusal(400, `${copyOf} could not be renamed: ${error.message}`)
          : error;
      });
    },
    isInUse: (name) => isSecretNamed(database, project, name),
    async remove(name: string): Promise<void> {
      await pool.removeSecret({ project, name }, context).catch((error: Error) => {
        if (!['NotFound', 'BadRequest'].includes(error.name)) throw error;
      });
    },
  };
}

function lenderOf({ brokers }: Parts, project: string): StudioParts['lend'] {
  return async (request, context) => {
    const { attemptId = '', target } = request;
    const asked = { attemptId, target, project, runId: attemptId, holder: attemptId, ...turn };
    try {
      for (const startedAtMs = Date.now(); Date.now() - startedAtMs < longestQueueMs; ) {
        const { leaseId } = await brokers.pool.reserve(asked, context);
        if (leaseId) return (await brokers.client(leaseId).acquire(request, context)).leaseId;
      }
      throw new Refusal(503, 'no device of that kind is free; try again in a moment');
    } catch (error) {
      await brokers.pool.revoke({ holder: attemptId }, { signal: new AbortController().signal });
      const { name, message } = error as Error;
      throw ['LeaseRefused', 'DeviceLost'].includes(name) ? new Refusal(503, message) : error;
    }
  };
}

async function compile(tests: StoredTests, source: string, files: Files = {}): Promise<Test> {
  const compiled = await compileTest(
    { path: 'recording.qa.yaml', source, files: inBase64(files) },
    await tests.library(),
  ).catch((error) => {
    throw error instanceof FileProblems ? new Refusal(400, error.problems.map(({ cause }) => cause).join('\n')) : error;
  });
  const [test] = compiled.upload?.bundle?.tests ?? [];
  if (!test) throw new Error('the recording made no test');
  return test;
}

export function projectStudios(parts: Parts): (project: string, user: string) => Service<typeof StudioService> {
  const { database, artifacts, brokers, plannerAddress } = parts;
  const wording = plannerAddress
    ? parts.connect(plannerAddress).client(WordingService, modelDeadlineMs)
    : connectInProcess(WordingService, {
        proposePlan: () => Promise.reject(new Unavailable('the gateway has no QA_AGENT_PLANNER_ADDRESS')),
      });
  return (project, user) => {
    const tests = new StoredTests(database, project);
    return createStudio({
      user,
      project,
      artifacts: artifacts.of(project),
      wording,
      drafts: createDatabaseDrafts(database, project, { readDraft, writeDraft }),
      secrets: secretsOf(parts, project),
      memory: createDatabaseMemory(database, project),
      broker: brokers.client(''),
      lend: lenderOf(parts, project),
      leasesLapse: true,
      targets: async () => (await tests.library()).targets.map(({ name }) => name),
      compile: (source, files) => compile(tests, source, files),
      testFolder,
      async saveTest(name: string, source: string, uploads: Files): Promise<string> {
        const [path, files] = [`${testFolder}/${fileNameFor(name)}`, inBase64(uploads, `${testFolder}/`)];
        return (await saveTest(parts, { project, path, source, files, by: user, revision: '', approve: true })).test.id;
      },
      onError: (error) => log.warn({ project, error }, 'work on a recording failed'),
    });
  };
}
