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
  { "$@" </dev/null; echo "the driver exited with $?"; } &
  read _
  (trap '' TERM; sleep 1; rm -rf "$TMPDIR"; kill -KILL 0) >/dev/null 2>&1 &
  kill -TERM 0`;

const mostStarts = 5;

/** Without --allowed-ips it accepts local connections only. */
export async function startChromedriver(program: string): Promise<DriverProcess> {
  // It picks a port that is free on IPv6, and exits if that port is taken on IPv4.
  for (let tries = 1; ; tries++) {
    try {
      return await start(program, ['--port=0'], /started successfully on port (\d+)/);
    } catch (error) {
      if (tries === mostStarts) throw error;
    }
  }
}

export function startGeckodriver(program: string): Promise<DriverProcess> {
  return start(program, ['--host=127.0.0.1', '--port=0', '--websocket-port=0'], /Listening on 127\.0\.0\.1:(\d+)/);
}

async function start(program: string, args: string[], listening: RegExp): Promise<DriverProcess> {
  const env = { ...process.env, TMPDIR: await mkdtemp(join(tmpdir(), 'qa-agent-')) };
  const shell = spawn('/bin/sh', ['-c', watchdog, 'sh', program, ...args], {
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
    const port = listening.exec(lastLine)?.[1];
    if (port) {
      // A driver stalls once nobody reads what it prints.
      setImmediate(() => shell.stdout.resume());
      return { port: Number(port), stop };
    }
    if (lastLine.startsWith('the driver exited')) break;
  }
  await stop();
  throw new Error(`${program} did not start: ${lastLine}`);
}
