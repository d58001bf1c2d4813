// The time from saving a test to its first action under `--watch`, against a cold run's from its start. The app's own server is the clock.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { repository } from '../harness/repository.ts';

const [rounds, otherTests, limit] = [7, 20, 1 / 3];

const server = createServer((request, response) => {
  if (request.method === 'POST') server.emit('acted');
  response.setHeader('content-type', 'text/html');
  response.end(`<button onclick="fetch('/save', { method: 'POST' }).then(() => this.after('Saved'))">Save</button>`);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const folder = mkdtempSync(join(tmpdir(), 'qa-watch-'));
const save = (name: string, round: number): void =>
  writeFileSync(
    join(folder, `${name}.qa.yaml`),
    `url: http://127.0.0.1:${(server.address() as AddressInfo).port}/?${round}\nsteps:\n  - tap: Save\n  - see: Saved\n`,
  );
const start = (...args: string[]): ReturnType<typeof spawn> =>
  spawn(process.execPath, [join(repository, 'dist/qa-agent.js'), 'run', ...args], { cwd: folder, stdio: 'pipe' });

async function untilActed(begin: () => unknown): Promise<number> {
  const [acted, startedAt] = [once(server, 'acted'), performance.now()];
  begin();
  await acted;
  return performance.now() - startedAt;
}

save('edited', 0);
for (let at = 0; at < otherTests; at++) save(`other-${at}`, 0);
const watching = start('--watch');
watching.stdout?.on('data', (text) => String(text).includes('Watching for changes') && server.emit('idle'));
await once(server, 'idle');

const [cold, warm]: [number[], number[]] = [[], []];
for (let round = 1; round <= rounds; round++) {
  let exited: Promise<unknown> = Promise.resolve();
  cold.push(
    await untilActed(() => {
      exited = once(start('edited.qa.yaml'), 'exit');
    }),
  );
  await exited;
  await sleep(500);
  const idle = once(server, 'idle');
  warm.push(await untilActed(() => save('edited', round)));
  await idle;
  await sleep(500);
}
watching.kill('SIGINT');
await once(watching, 'exit');
server.close();
rmSync(folder, { recursive: true });

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;
const ratio = median(warm) / median(cold);
for (const [name, times] of Object.entries({ cold, watch: warm }))
  console.log(`${name}: median ${Math.round(median(times))} ms of ${times.map(Math.round).join(', ')}`);
console.log(`ratio: ${ratio.toFixed(2)} (limit ${limit.toFixed(2)})`);
process.exitCode = ratio <= limit ? 0 : 1;
