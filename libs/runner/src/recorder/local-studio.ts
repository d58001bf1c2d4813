// The recorder of a cluster, called in this process, with files for drafts, tests and memory.
import { join, relative, resolve } from 'node:path';
import type { DeviceProvider } from '@qa-agent/devices';
import { createModel } from '@qa-agent/models';
import { DeviceBrokerService, ModelRole, type StudioService, WordingService } from '@qa-agent/proto';
import { connectInProcess, type Service } from '@qa-agent/proto/rpc';
import { createStudio, createWording, type Files } from '@qa-agent/recorder';
import { createFileDrafts } from '@qa-agent/recorder/file-drafts';
import { createDeviceBroker } from '@qa-agent/replay';
import { createFileArtifacts } from '@qa-agent/storage/artifacts';
import { createFileMemory } from '@qa-agent/storage/memory';
import type { Settings } from '@qa-agent/test-language';
import { secretsFromEnvironment } from '@qa-agent/text/secrets';
import { references } from '@qa-agent/text/templates';
import { memoryFolder } from '../folders.ts';
import { compileTest, saveTestFile } from './local-tests.ts';

export interface LocalStudioOptions {
  folder: string;
  /** Where approved tests go. */
  out: string;
  settings: Settings;
  env: Record<string, string | undefined>;
  devices: DeviceProvider;
  say(line: string): void;
}

export function createLocalStudio(options: LocalStudioOptions): Service<typeof StudioService> {
  const { folder, out, settings, devices, say } = options;
  const recordings = join(folder, '.qa-agent', 'recordings');
  const artifacts = createFileArtifacts(join(recordings, 'artifacts'));
  // Typed secrets live only here, for trials. A run reads them from its environment.
  const env = { ...options.env };
  const secrets = secretsFromEnvironment(env);
  const broker = connectInProcess(DeviceBrokerService, createDeviceBroker({ devices, artifacts, secrets }));
  const model = createModel(ModelRole.PLANNER_ROLE, settings.models.planner);
  const typed = new Set<string>();
  const withAnySecret = (source: string): typeof env => ({
    ...env,
    ...Object.fromEntries(references(source).secrets.map((name) => [name, 'set'])),
  });

  return createStudio({
    user: 'you',
    drafts: createFileDrafts(recordings),
    secrets: {
      names: async (value) => Object.keys(env).filter((name) => env[name] !== value),
      async put(name: string, value: string): Promise<void> {
        if (env[name] !== value) typed.add(name);
        env[name] = value;
      },
      async copy(from: string, to: string): Promise<void> {
        typed.add(to);
        env[to] = env[from];
      },
      async remove(name: string): Promise<void> {
        if (typed.delete(name)) delete env[name];
      },
    },
    artifacts,
    memory: createFileMemory(memoryFolder(folder)),
    wording: connectInProcess(WordingService, createWording({ model, artifacts })),
    broker,
    lend: async (request, context) => (await broker.acquire(request, context)).leaseId,
    targets: async () => [...settings.targets.keys()],
    compile: (source, files) => compileTest(source, settings, withAnySecret(source), files),
    testFolder: relative(folder, resolve(folder, out)).replaceAll('\\', '/'),
    async saveTest(name: string, source: string, files: Files): Promise<string> {
      const path = await saveTestFile(folder, out, name, source, files);
      const unset = [...new Set(references(source).secrets)].filter((secret) => !options.env[secret]);
      say(
        `Saved ${path}. ${unset.length > 0 ? `Set ${unset.join(' and ')} in the environment, and run` : 'Run'} it with: qa-agent run ${path}`,
      );
      return path;
    },
    onError: (error) => say(`! ${(error as Error).message}`),
  });
}
