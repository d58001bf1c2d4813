// An author's code runs in QuickJS, compiled to WebAssembly, which can call nothing but child/host-calls.ts.
// That in turn has a process of its own, so that it can be ended, with no environment and no leave to read files.
import { spawn } from 'node:child_process';
import {
  type Answered,
  type Asked,
  type FromChild,
  type Ruling,
  type Task,
  type ToChild,
  tooSlow,
} from './protocol.ts';

const longestMessage = 2000;
const mostFetches = 100;
const longestRequest = 1024 * 1024;

const permission = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

export async function runInSandbox(
  task: Task,
  fetch: (asked: Asked, signal: AbortSignal) => Promise<Answered>,
  signal: AbortSignal,
): Promise<Ruling> {
  const { source: program } = await import('../../../gen/sandbox-script.ts');
  const child = spawn(process.execPath, [permission, '--max-old-space-size=256', '--input-type=commonjs', '-'], {
    env: {},
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
    killSignal: 'SIGKILL',
    signal,
  });
  const ended = new AbortController();
  // A process that has gone is reported when it closes.
  const send = (message: ToChild): boolean => child.send(message, () => undefined);
  let timer: NodeJS.Timeout | undefined;
  let fetches = 0;
  try {
    return await new Promise<Ruling>((resolve, reject) => {
      const broke = (message: string): void => resolve({ answer: 'broke', message });
      timer = setTimeout(() => broke(tooSlow(task.timeoutMs)), task.timeoutMs);
      child.on('error', reject).once('close', () => broke('the check ended without an answer'));
      child.on('message', (message: FromChild) => {
        if ('ruling' in message)
          resolve({ answer: message.ruling.answer, message: String(message.ruling.message).slice(0, longestMessage) });
        else if (++fetches > mostFetches) broke(`a check may fetch ${mostFetches} times`);
        else if (Buffer.byteLength(JSON.stringify(message.asked)) > longestRequest)
          broke("a check's request may have 1 MB");
        else fetch(message.asked, ended.signal).then((answered) => send({ id: message.id, answered }), reject);
      });
      child.stdin?.on('error', () => undefined).end(program);
      send({ task });
    });
  } finally {
    clearTimeout(timer);
    ended.abort();
    child.kill('SIGKILL');
  }
}
