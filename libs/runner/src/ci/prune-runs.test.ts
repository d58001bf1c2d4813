import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { loadSettings } from '@qa-agent/test-language';
import { expect, onTestFinished, test } from 'vitest';
import { createLocalTrackers } from '../local-backends.ts';
import { pruneRuns } from './prune-runs.ts';

test('the last 100 runs stay, with last passes, the runs of open bugs, and all that is under way or not ours', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'qa-prune-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, '.qa-agent', path)), { recursive: true });
    writeFileSync(join(folder, '.qa-agent', path), typeof content === 'string' ? content : JSON.stringify(content));
  };
  const idOf = (at) => `2026-01-01T${String(at).padStart(6, '0')}-abcd`;
  const run = (id, ...tests) => write(`runs/${id}/run.json`, { version: 1, id, tests });
  const settings = await loadSettings({ folder, env: {} });
  const [{ name: tracker }] = createLocalTrackers(folder, settings);
  const bug = (id, runId, status) => {
    const record = {
      version: 1,
      confirmed: true,
      bug: { id, filings: [{ tracker, reference: id }] },
      sightings: [{ runId }],
    };
    write(`bug-records/${id}.json`, record);
    write(`bugs/${id}/report.md`, `---\nstatus: ${status}\n---\n`);
  };

  run(idOf(0), { name: 'broken', verdict: 'PASSED' });
  run(idOf(1), { name: 'broken', verdict: 'PASSED' });
  for (const at of [2, 3]) run(idOf(at));
  bug('aaaaaaaaaaaa', idOf(2), 'open');
  bug('bbbbbbbbbbbb', idOf(3), 'closed');
  run(idOf(4), { name: 'broken', verdict: 'FAILED', bugs: [{ id: 'aaaaaaaaaaaa' }] });
  write(`runs/${idOf(5)}/artifacts/under-way.jpg`, '');
  write(`runs/${idOf(6)}/run.json`, { version: 2 });
  symlinkSync(join(folder, '.qa-agent/runs', idOf(1)), join(folder, '.qa-agent/runs', idOf(7)));
  run('2026-01-01T000008-default.run-0123456789abcdef', { name: 'fine', verdict: 'PASSED' });
  run(`${idOf(9)}-keep`);
  write(`runs/${idOf(10)}/artifacts/crashed.jpg`, '');
  utimesSync(join(folder, '.qa-agent/runs', idOf(10), 'artifacts'), new Date(0), new Date(0));
  write('runs/notes.txt', 'mine');
  const recent = Array.from({ length: 100 }, (_, at) => idOf(100 + at));
  for (const id of recent) run(id, { name: 'fine', verdict: 'PASSED' }, { name: 'broken', verdict: 'FAILED' });

  const kept = [...[1, 2, 4, 5, 6, 7].map(idOf), `${idOf(9)}-keep`, ...recent, 'notes.txt'];
  // The second time, it goes by the digests that the first has left.
  for (const _ of [1, 2]) {
    await pruneRuns(folder, settings);
    expect(readdirSync(join(folder, '.qa-agent/runs')).sort()).toEqual(kept);
  }
});
