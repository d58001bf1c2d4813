import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { BadInput } from '@qa-agent/runner/bad-input';
import { loadSettings } from '@qa-agent/test-language';
import lockfile from 'proper-lockfile';
import { noteRunning, stopLeftovers } from './leftovers.ts';
import type { Part } from './part.ts';
import { provideServerPrograms } from './programs.ts';
import { rotateLog } from './rotate-log.ts';
import { createStack, type Stack } from './stack.ts';
import { loopback, serviceNames } from './stack-state.ts';

// The command is another bundle, whose own class of this name is not this one.
export { BadInput };

export interface UpOptions {
  folder: string;
  data: string;
  slots?: number;
}

function welcome({ state: { ports } }: Stack, data: string): string {
  const gateway = `http://${loopback}:${ports.gateway}`;
  return `QA Agent is up. Ctrl-C stops it.

  Console      ${gateway}/console/
  Gateway      ${gateway} (API: /openapi.json)
  Temporal UI  http://${loopback}:${ports['temporal-ui']}
  Collector    http://${loopback}:${ports.collector}/default/v1/track
  Credentials  ${join(data, 'stack.json')}
  Secrets      qa-agent secrets set NAME, or a file for each in ${join(data, 'secrets/default')}
  Logs         ${join(data, 'logs')}

  export QA_AGENT_TOKEN=$(node -p 'require(process.argv[1]).secrets.admin' ${JSON.stringify(join(data, 'stack.json'))})
  qa-agent run --server ${gateway}
`;
}

async function restart(part: Part, signal: AbortSignal): Promise<void> {
  console.error(`${part.name} exited, and is being started again. See ${part.logPath}`);
  await sleep(1000);
  while (!signal.aborted) {
    try {
      return await part.start();
    } catch (error) {
      console.error((error as Error).message);
      await sleep(10_000, undefined, { ref: false });
    }
  }
}

function rotateLogs(parts: Part[]): void {
  for (const { logPath } of parts) {
    try {
      rotateLog(logPath);
    } catch (error) {
      console.error(`${logPath} was not rotated: ${(error as Error).message}`);
    }
  }
}

export async function up({ folder, data: given, slots }: UpOptions): Promise<void> {
  const { env } = process;
  const data = resolve(folder, given);
  await loadSettings({ folder, env });
  mkdirSync(data, { recursive: true });
  const stack = await createStack({
    data,
    settingsFolder: folder,
    // The build puts this module among the services.
    servicesFolder: fileURLToPath(new URL('.', import.meta.url)),
    programs: provideServerPrograms(resolve(env.QA_AGENT_PROGRAMS || join(data, 'programs'))),
    env: { ...env, ...(slots && { QA_AGENT_BROWSER_SLOTS: String(slots) }) },
  });
  // The lock of one that was killed goes stale in ten seconds.
  const locking = { onCompromised: (): void => undefined, retries: { retries: 12, factor: 1, minTimeout: 1000 } };
  const unlock = await lockfile.lock(join(data, 'stack.json'), locking).catch(() => {
    throw new BadInput(`another qa-agent up is using ${data}`);
  });

  const stopping = new AbortController();
  const stopped = once(stopping.signal, 'abort');
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopping.abort());
  const [parts, notes] = [Object.values(stack.parts), join(data, 'running')];
  for (const part of parts) part.onSpawn = (pid, signal) => noteRunning(notes, part.name, pid, signal);
  const rotation = setInterval(() => rotateLogs(parts), 10_000);
  try {
    const left = await stopLeftovers(notes, serviceNames);
    if (left.length > 0) console.error(`Stopped what an earlier qa-agent up left running: ${left.join(', ')}.`);
    console.error('Starting PostgreSQL, Temporal, NATS, S3 and the services…');
    await stack.start();
    for (const part of parts) part.onCrash = () => void restart(part, stopping.signal);
    console.log(welcome(stack, data));
    await stopped;
  } finally {
    console.error('Stopping…');
    clearInterval(rotation);
    await stack.stop();
    await unlock().catch(() => undefined);
  }
}
