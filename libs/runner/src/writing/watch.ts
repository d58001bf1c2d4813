// `run --watch`: reruns the tests that an edit has changed, in a browser that stays open.
import { basename, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DeviceProvider } from '@qa-agent/devices';
import type { Bundle, Test } from '@qa-agent/proto';
import { loadBundle, loadSettings } from '@qa-agent/test-language';
import { watch } from 'chokidar';
import { startWebServers } from '../ci/web-servers.ts';
import { createLocalDevices } from '../local-devices.ts';
import { type LocalRun, type LocalRunOptions, runLocally } from '../local-run.ts';
import { modulesOf, reachedBy } from '../reached-steps.ts';
import { createScratchArtifacts } from '../scratch-artifacts.ts';

export interface WatchOptions extends LocalRunOptions {
  /** A line on it reruns every test. */
  input: NodeJS.ReadableStream;
  /** Called after each run. */
  ran(run: LocalRun): Promise<unknown>;
}

// An editor saves in several writes.
const settleMs = 25;
const readByTests = /\.(ya?ml|[ct]sv)$|^\.env/i;

const unwatched = /^(node_modules$|\.(?!env))/;

const keyOf = ({ location, variant, row }: Test): string => JSON.stringify([location?.file, variant, row?.id]);

/** All that a test's run depends on. A file's key is a hash of its content. */
function contentOf(test: Test, { skills, files }: Bundle): string {
  const reached = reachedBy([test], skills);
  const keys = [...test.files, ...modulesOf(reached.steps)].map((name) => files[name]);
  return JSON.stringify([test, reached.skills, keys]);
}

export async function watchTests({ input, ran, ...options }: WatchOptions): Promise<void> {
  const { folder, paths, env, stream, interruption, target, url, vars, headed } = options;
  const filter = { tags: options.tag, name: options.name, variant: options.variant };
  const known = new Map<string, string>();
  let attached = new Set<string>();
  let isBroken = false;
  let warm: { devices: DeviceProvider; stopServers(): Promise<void> } | undefined;
  let [asked, wake]: ['all' | 'changed' | undefined, () => void] = ['all', () => undefined];
  function ask(what: 'all' | 'changed'): void {
    if (asked !== 'all') asked = what;
    wake();
  }

  const isRead = (path: string): boolean => readByTests.test(basename(path)) || attached.has(path);
  const watcher = watch(folder, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored: (path, stats) =>
      stats?.isFile() ? !isRead(resolve(path)) : resolve(path) !== resolve(folder) && unwatched.test(basename(path)),
  });

  async function runOnce(isAll: boolean): Promise<boolean> {
    const settings = await loadSettings({ folder, env });
    const artifacts = createScratchArtifacts();
    const bundle = await loadBundle({ folder, paths, settings, artifacts, env, filter, target, url, vars });
    attached = new Set(Object.keys(bundle.files).map((name) => resolve(folder, name)));
    watcher.add([...attached]);
    const changed = bundle.tests.filter((test) => isAll || known.get(keyOf(test)) !== contentOf(test, bundle));
    const wasBroken = isBroken;
    isBroken = false;
    if (changed.length === 0) {
      if (wasBroken) stream.write('The files are sound again, and no test has changed.\n');
      return wasBroken;
    }
    warm ??= {
      stopServers: await startWebServers(settings, bundle, options),
      devices: options.devices ?? createLocalDevices(settings, headed),
    };
    for (const test of changed) known.set(keyOf(test), contentOf(test, bundle));
    const keys = new Set(changed.map(keyOf));
    const load: typeof loadBundle = async (given) => {
      for (const key of Object.values(bundle.files))
        await given.artifacts.put(await artifacts.get(key), key.split('.')[1] ?? '');
      return { ...bundle, tests: bundle.tests.filter((test) => keys.has(keyOf(test))) };
    };
    const devices = { open: warm.devices.open, close: async () => undefined };
    await ran(await runLocally({ ...options, load, devices, webServer: false }));
    return true;
  }

  watcher.on('all', (_, path) => isRead(path) && ask('changed'));
  watcher.on('error', (error) => stream.write(`! some files cannot be watched: ${(error as Error).message}\n`));
  const lines = createInterface({ input, terminal: false }).on('line', () => ask('all'));
  interruption.addEventListener('abort', () => wake());
  try {
    while (!interruption.aborted) {
      await new Promise<void>((done) => {
        wake = done;
        if (asked) done();
      });
      await sleep(settleMs);
      const isAll = asked === 'all';
      asked = undefined;
      if (interruption.aborted) break;
      const hasRun = await runOnce(isAll).catch((error: Error) => {
        stream.write(`${error.message}\n`);
        isBroken = true;
        return true;
      });
      if (hasRun && !interruption.aborted)
        stream.write('\nWatching for changes. Enter runs every test, and Ctrl-C ends.\n\n');
    }
  } finally {
    lines.close();
    await Promise.all([watcher.close(), warm?.devices.close(), warm?.stopServers()]);
  }
}
