// A user's server, with all that it starts, which cannot outlive this process.
import { spawn, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

export interface ServerProcess {
  /** The end of what it has printed. */
  output(): string;
  /** Undefined while its command runs. */
  exitCode(): number | undefined;
  stop(): Promise<void>;
}

const keptCharacters = 16_000;
const graceSeconds = 5;

// It has a process group of its own, so that Ctrl-C leaves it up for teardown.
// The shell ends that group when its input closes, which also happens if we are killed outright.
const watchdog = `
  { /bin/sh -c "$1" 3>&-; echo $? >&3; } <&4 4<&- &
  read _
  trap '' TERM; kill -TERM 0; sleep ${graceSeconds}; kill -KILL 0`;

export function startServerProcess(command: string, options: { cwd: string; env: NodeJS.ProcessEnv }): ServerProcess {
  const isWindows = process.platform === 'win32';
  // Its own input stays open, because some development servers exit when that ends.
  const shell = isWindows
    ? spawn(command, { ...options, shell: true })
    : spawn('/bin/sh', ['-c', watchdog, 'sh', command], { ...options, detached: true, stdio: Array(5).fill('pipe') });
  let output = '';
  let exitCode: number | undefined;
  const note = (text: string): void => {
    output = (output + text).slice(-keptCharacters);
  };
  for (const stream of [shell.stdout, shell.stderr]) stream?.setEncoding('utf8').on('data', note);
  shell.stdio[3]?.on('data', (code: Buffer) => {
    exitCode = Number(code.toString());
  });
  const gone = new Promise<void>((resolve) => {
    shell.once('exit', (code) => {
      exitCode ??= code ?? 1;
      resolve();
    });
    shell.once('error', (error) => {
      note(error.message);
      exitCode = 1;
      resolve();
    });
  });
  const killTree = (): void => void spawnSync('taskkill', ['/pid', String(shell.pid), '/T', '/F']);
  if (isWindows) process.once('exit', killTree);

  /** Whether the group still has a process besides the watchdog and its `sleep`. */
  function isBusy(): boolean {
    const { stdout, status } = spawnSync('ps', ['-A', '-o', 'pgid=,pid=,ppid=,stat='], { encoding: 'utf8' });
    if (status !== 0) return true;
    const members = stdout.split('\n').map((line) => line.trim().split(/\s+/));
    const own = String(shell.pid);
    return members.some(
      ([group, id, parent, state]) => group === own && id !== own && parent !== own && state?.[0] !== 'Z',
    );
  }

  return {
    output: () => output,
    exitCode: () => exitCode,
    async stop(): Promise<void> {
      if (isWindows) {
        process.off('exit', killTree);
        killTree();
      } else if (shell.pid) {
        shell.stdin?.end();
        const isUp = (): boolean => shell.exitCode === null && shell.signalCode === null;
        do await sleep(100);
        while (isUp() && isBusy());
        if (isUp()) process.kill(-shell.pid, 'SIGKILL');
      }
      await gone;
      for (const stream of shell.stdio) stream?.destroy();
    },
  };
}
