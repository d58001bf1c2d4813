import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { fileURLToPath } from 'node:url';
import { startJobBoard } from './job-board/server.ts';

const command = fileURLToPath(new URL('../dist/qa-agent.js', import.meta.url));
const board = await startJobBoard();
try {
  const child = spawn(process.execPath, [command, 'run', 'tests', '--frozen', ...process.argv.slice(2)], {
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    stdio: 'inherit',
    env: { ...process.env, JOB_BOARD_URL: board.url, ADA_PASSWORD: 'demo-lovelace-1815' },
  });
  // The terminal sends Ctrl-C to the child too. Passing it on would count as a second one and cut its clean-up short.
  process.on('SIGINT', () => undefined);
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  const [code, signal] = (await once(child, 'exit')) as [number, null] | [null, NodeJS.Signals];
  process.exitCode = signal === null ? code : 128 + constants.signals[signal];
} finally {
  await board.close();
}
