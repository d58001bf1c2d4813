// How the cost of observing grows with the page: 15,000 elements against 1,500, in one run.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { create } from '@bufbuild/protobuf';
import type { Device } from '@qa-agent/devices';
import { createWebDevices } from '@qa-agent/devices/web';
import { TargetSchema } from '@qa-agent/proto';
import { elementTable } from '@qa-agent/screen';
import { targetDefaults } from '@qa-agent/test-language';

const sizes = [1500, 15_000];
// "About ten": exactly linear is ten, and timing wobbles.
const highestRatio = 12;
// The table's 9,000 characters of rows, with its first and last lines.
const longestTable = 9500;
const warmUps = 2;
const rounds = 7;

/** Each repeats a piece of ten elements. */
const shapes: Record<string, { before?: string; piece(at: number): string }> = {
  table: {
    before: '<table>',
    piece: (at) =>
      `<tr><td><input type=checkbox aria-label="Pick ${at}"><td><a href="#${at}">Order ${at}</a><td>Oslo<td><b>${at} kr</b><td><button>Delete</button>`,
  },
  cards: {
    piece: (at) =>
      `<div class=card><div><h3>Job ${at}</h3><span>Lima</span></div><p>Posted <i>today</i></p><div><button>Save</button><a href="#${at}"><span>More</span></a></div></div>`,
  },
  article: {
    piece: (at) =>
      `<section><h2>Part ${at}</h2><p>Some <b>bold</b> and <a href="#${at}">linked</a> text with <code>code</code>.</p><ul><li>One<li>Two<li>Three</ul></section>`,
  },
  form: {
    before: '<form>',
    piece: (at) =>
      `<div><label for=a${at}>Name ${at}</label><input id=a${at}><label>Size <select><option>S<option>M<option>L</select></label><label><input type=checkbox> Keep</label></div>`,
  },
  icons: {
    piece: (at) =>
      `<div><span>File ${at}</span>${'<button><svg width=16 height=16><path d="M0 0H9V9Z"/><circle r=3 /></svg></button>'.repeat(2)}</div>`,
  },
};

const server = createServer((request, response) => {
  const [, name = '', size] = (request.url ?? '').split('/');
  const pieces = Array.from({ length: Number(size) / 10 }, (_, at) => shapes[name]?.piece(at));
  response.setHeader('content-type', 'text/html').end(`<!doctype html>${shapes[name]?.before ?? ''}${pieces.join('')}`);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const devices = createWebDevices({ programs: {}, patienceMs: 60_000 });

async function open(url: string): Promise<Device> {
  const device = await devices.open(create(TargetSchema, { ...targetDefaults, url }));
  await device.act({ kind: 'open', url });
  while ((await device.observe()).loading);
  return device;
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;

async function measure(name: string): Promise<{ small: number; large: number; table: number }> {
  const pages: { device: Device; times: number[] }[] = [];
  for (const size of sizes) pages.push({ device: await open(`${origin}/${name}/${size}`), times: [] });
  let table = 0;
  // In turns, so that a busy moment on the machine falls on both.
  for (let round = -warmUps; round < rounds; round++) {
    for (const { device, times } of pages) {
      // Any gesture, even one on nothing, makes the device read the page anew.
      await device.act({ kind: 'reveal', ref: '' });
      const startedAtMs = performance.now();
      table = Math.max(table, elementTable(await device.observe()).length);
      if (round >= 0) times.push(performance.now() - startedAtMs);
    }
  }
  for (const { device } of pages) await device.close();
  const [small = 0, large = 0] = pages.map(({ times }) => median(times));
  return { small, large, table };
}

const line = (...cells: string[]): void => console.log(cells.map((cell) => cell.padStart(14)).join(''));
try {
  line('page', '1,500 (ms)', '15,000 (ms)', 'ratio', 'table (chars)');
  for (const name of Object.keys(shapes)) {
    const { small, large, table } = await measure(name);
    const isMissed = large / small > highestRatio || table > longestTable;
    line(name, small.toFixed(0), large.toFixed(0), (large / small).toFixed(1), String(table), isMissed ? 'MISSED' : '');
    if (isMissed) process.exitCode = 1;
  }
  console.log(`Medians of ${rounds}. Targets: a ratio of at most ${highestRatio}, and ${longestTable} characters.`);
} finally {
  await devices.close();
  server.close();
}
