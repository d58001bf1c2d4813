import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export interface DriverProcess {
  port: number;
  stop(): Promise<void>;
}

// The driver and its browser get a process group of their own, so that Ctrl-C leaves them up for teardown.
// The shell ends that group when its input closes, which also happens if we are killed outright.
const watchdog = `
  { "$1" --port=0 </dev/null; echo "the driver exited with $?"; } &
  read _
  (trap '' TERM; sleep 1; rm -rf "$TMPDIR"; kill -KILL 0) >/dev/null 2>&1 &
  kill -TERM 0`;

/** Starts chromedriver, which without --allowed-ips accepts local connections only. */
export async function startDriverProcess(program: string): Promise<DriverProcess> {
  const env = { ...process.env, TMPDIR: await mkdtemp(join(tmpdir(), 'qa-agent-')) };
  const shell = spawn('/bin/sh', ['-c', watchdog, 'sh', program], {
    detached: true,
    env,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const exited = once(shell, 'exit');
  const stop = async (): Promise<void> => {
    shell.stdin.end();
    await exited;
    shell.stdout.destroy();
  };
  let lastLine = '';
  for await (lastLine of createInterface(shell.stdout)) {
    const port = /started successfully on port (\d+)/.exec(lastLine)?.[1];
    if (port) return { port: Number(port), stop };
    if (lastLine.startsWith('the driver exited')) break;
  }
  await stop();
  throw new Error(`${program} did not start: ${lastLine}`);
}
