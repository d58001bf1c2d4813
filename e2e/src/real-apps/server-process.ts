import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const longestStartMs = 180_000;

/** Starts a server in a scratch folder and waits for it to answer. The result stops it and removes the folder. */
export async function startServer(
  [program = '', ...args]: string[],
  readyUrl: string,
  options: SpawnOptions & { cwd: string },
): Promise<() => Promise<void>> {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk) => {
      output = (output + chunk).slice(-4000);
    });
  }
  const exited = once(child, 'exit');
  const kill = (): boolean => child.kill('SIGKILL');
  process.once('exit', kill);
  async function stop(): Promise<void> {
    process.off('exit', kill);
    kill();
    await exited;
    rmSync(options.cwd, { recursive: true, force: true, maxRetries: 3 });
  }
  for (const deadline = Date.now() + longestStartMs; child.exitCode === null && Date.now() < deadline; ) {
    const reply = await fetch(readyUrl).catch(() => undefined);
    await reply?.arrayBuffer();
    if (reply?.ok) return stop;
    await sleep(200);
  }
  await stop();
  throw new Error(`${program} did not start:\n${output}`);
}

/** Calls an app's own API. */
export async function callApi(method: string, url: string, json?: unknown, headers = {}): Promise<string> {
  const reply = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json', ...headers },
    body: json === undefined ? undefined : JSON.stringify(json),
  });
  const text = await reply.text();
  if (!reply.ok) throw new Error(`${method} ${url} gave ${reply.status}: ${text.slice(0, 300)}`);
  return text;
}
