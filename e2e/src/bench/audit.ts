// npm run bench:audit [planted] [speed] [clean] [real] [--keep]
// Exits 1 if under 90% of the planted problems are found, or if the clean demo app has a finding.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '@qa-agent/analysis/audit';
import { parse } from 'yaml';
import { type App, startBoard, startDjango } from '../bugs/bench/apps.ts';
import { startProxy, type Tampering } from '../bugs/bench/proxy.ts';
import { launch } from '../real-apps/launch.ts';
import { type Audited, closeBrowser, folderWith, runAndAudit, scratch, tourOf } from './audit/audited-run.ts';
import { boardPages, boardPlants, type Plant, speedPlants, translationPlants } from './audit/plants.ts';

const words = process.argv.slice(2);
const asked = words.filter((word) => word !== '--keep');
const lineOf = ({ rule, message }: Finding): string => `${rule} ${message}`;
const tally = { planted: 0, found: 0, foundPlainly: 0, onClean: 0 };

const djangoPages = ['', 'auth/user/', 'auth/user/add/', 'auth/user/2/change/', 'auth/group/add/', 'password_change/'];
const djangoTour = {
  ...tourOf(djangoPages.map((page) => `/admin/${page}`)),
  matrix: { locale: ['en-US', 'ja', 'ar'] },
};
const giteaPages = ['', '/issues', '/issues/1', '/labels'].map((page) => `/ada/notes${page}`);
const giteaTour = {
  ...tourOf(['/user/login', '/explore/repos', '/ada', ...giteaPages]),
  matrix: { locale: ['en-US', 'de-DE'] },
};

async function through(app: App, tamperings: Tampering[], folder: string, audit: boolean): Promise<Audited> {
  const proxy = await startProxy(app, tamperings);
  return runAndAudit({ folder, audit, url: proxy.url }).finally(proxy.close);
}

async function using<Started extends Pick<App, 'stop'>>(
  starting: Promise<Started>,
  work: (app: Started) => Promise<void>,
): Promise<void> {
  const app = await starting;
  await work(app).finally(app.stop);
}

/** `run` is called with `audit` and without. */
async function score(plants: Plant[], run: (planted: Tampering[], audit: boolean) => Promise<Audited>): Promise<void> {
  const planted = plants.map(({ tampering }) => tampering);
  const audits = [await run(planted, true), await run(planted, false)];
  for (const { name, area, found } of plants) {
    const [thorough, plain] = audits.map(({ findings }) =>
      findings.some((one) => one.area === area && found.test(lineOf(one))),
    );
    tally.planted++;
    tally.found += Number(thorough);
    tally.foundPlainly += Number(plain);
    console.log(`${thorough ? 'found ' : 'MISSED'}  ${plain ? 'found ' : 'missed'} without --audit  ${area}: ${name}`);
  }
}

function expectNothing(subject: string, { findings, screens }: Audited): void {
  tally.onClean += findings.length;
  console.log([`${subject}: ${findings.length} findings on ${screens} screens`, ...findings.map(lineOf)].join('\n  '));
}

async function planted(): Promise<void> {
  await using(startBoard({}), (app) =>
    score(boardPlants, (plants, audit) => through(app, plants, folderWith(tourOf(boardPages)), audit)),
  );
  await using(startDjango(), (app) =>
    score(translationPlants, (plants, audit) => through(app, plants, folderWith(djangoTour), audit)),
  );
}

async function speed(): Promise<void> {
  const { url, steps } = tourOf(['/saved', '/applications', '/jobs']);
  const test = {
    url,
    steps: [...steps, { tap: 'Save', in: 'Product designer' }, { open: '/saved' }, { see: 'Product designer' }],
  };
  await score(speedPlants, async (plants, audit) => {
    const folder = folderWith(test);
    const run = async (tamperings: Tampering[]): Promise<Audited> => {
      const app = await startBoard({});
      return through(app, tamperings, folder, audit).finally(app.stop);
    };
    for (const _ of [1, 2, 3]) await run([]);
    expectNothing('a fourth healthy run', await run([]));
    return run(plants);
  });
}

async function clean(): Promise<void> {
  const folder = join(scratch, 'examples');
  for (const path of ['tests', 'qa-agent.yaml', '.qa-agent/memory'])
    cpSync(new URL(`../../../examples/${path}`, import.meta.url), join(folder, path), { recursive: true });
  await using(startBoard({}), async ({ url }) => {
    const env = { JOB_BOARD_URL: url, ADA_PASSWORD: 'demo-lovelace-1815' };
    expectNothing("the demo's tests", await runAndAudit({ folder, env, audit: true }));
  });
  const tour = { ...tourOf(boardPages), matrix: { viewport: ['1280x800', '390x844'] } };
  for (const design of ['classic', 'redesign'] as const) {
    await using(startBoard({ design }), async (app) => {
      for (const audit of [true, false])
        expectNothing(`${design}${audit ? ' with --audit' : ''}`, await through(app, [], folderWith(tour), audit));
    });
  }
}

function compareWithLabels(app: string, { findings, screens, runFolder }: Audited): void {
  const all = parse(readFileSync(new URL('audit/labels.yaml', import.meta.url), 'utf8'));
  const labels: { finding: string; right: boolean }[] = all[app] ?? [];
  const judged = findings
    .map(lineOf)
    .map((line) => ({ line, right: labels.find(({ finding }) => line.startsWith(finding))?.right }));
  const count = (verdict: boolean | undefined): number => judged.filter(({ right }) => right === verdict).length;
  console.log(
    `${app}: ${screens} screens; ${count(true)} right, ${count(false)} wrong, ${count(undefined)} unlabelled (${runFolder})`,
  );
  for (const { line, right } of judged)
    if (!right) console.log(`  ${right === false ? 'wrong' : 'unlabelled'}: ${line}`);
}

async function real(): Promise<void> {
  await using(startDjango(), async (app) =>
    compareWithLabels('django', await through(app, [], folderWith(djangoTour), true)),
  );
  await using(launch('gitea'), async ({ url }) =>
    compareWithLabels('gitea', await runAndAudit({ folder: folderWith(giteaTour), url, audit: true })),
  );
}

try {
  for (const [name, part] of Object.entries({ planted, speed, clean, real }))
    if (asked.length === 0 || asked.includes(name)) await part();
} finally {
  await closeBrowser();
  if (!words.includes('--keep')) rmSync(scratch, { recursive: true, force: true });
}
console.log(`\nFound ${tally.found} of ${tally.planted} with --audit, and ${tally.foundPlainly} without.`);
console.log(`${tally.onClean} findings on the clean demo app.`);
process.exitCode = tally.found < 0.9 * tally.planted || tally.onClean > 0 ? 1 : 0;
