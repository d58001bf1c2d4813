// Runs a Playwright suite for Django's admin, some of whose steps are qa.do() and qa.expect(). See docs/figures.md.
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { brokenSpecs, didAsIntended } from '../playwright/django-outcomes.ts';
import { startPool } from '../playwright/django-pool.ts';
import { installInto, runSpecs, type SpecResult } from '../playwright/spec-project.ts';
import { startDjango } from '../real-apps/apps/django.ts';

interface Stage {
  version: string;
  /** The stage whose memory it starts with. */
  after?: string;
  isBroken?: boolean;
  needsNoModel?: boolean;
}

const [old, redesigned] = ['2.2.28', '5.2.9'];
const stages: Record<string, Stage> = {
  learn: { version: old },
  replay: { version: old, after: 'learn', needsNoModel: true },
  redesign: { version: redesigned, after: 'learn' },
  'replay-redesign': { version: redesigned, after: 'redesign', needsNoModel: true },
  broken: { version: old, after: 'learn', isBroken: true },
};

const { values } = parseArgs({
  options: {
    stage: { type: 'string', multiple: true, default: Object.keys(stages) },
    folder: { type: 'string' },
    only: { type: 'string', default: '' },
    workers: { type: 'string', default: '4' },
  },
});
const workers = Number(values.workers);
if (!values.stage.every((name) => name in stages) || !(workers >= 1)) {
  const names = Object.keys(stages).join('|');
  console.error(`usage: bench:playwright [--stage ${names}]… [--folder FOLDER] [--only PART-OF-A-TITLE] [--workers N]`);
  process.exit(2);
}

// Exiting, unlike dying of the signal, stops the apps.
process.once('SIGTERM', () => process.exit(1));

const kept = resolve(values.folder ?? mkdtempSync(join(tmpdir(), 'qa-playwright-')));
const sourceOf = (name: string): string => fileURLToPath(new URL(`../playwright/${name}`, import.meta.url));
const memoryOf = (stage: string): string => join(kept, stage, '.qa-agent/memory');
console.log(`Each stage's project, with its memory and evidence, is kept in ${kept}`);

function prepare(name: string, { after }: Stage): string {
  if (after && !existsSync(memoryOf(after))) throw new Error(`run --stage ${after} first, with the same --folder`);
  const folder = join(kept, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(sourceOf('django'), folder, { recursive: true });
  if (after) cpSync(memoryOf(after), memoryOf(name), { recursive: true });
  writeFileSync(join(folder, 'qa-agent.yaml'), 'timeout: 10s\nbudget: { time: 30m }\n');
  installInto(folder);
  return folder;
}

/** What is wrong with how a spec ended, if anything is. */
function faultOf({ title, status, qa, errors }: SpecResult, isAsIntended: boolean, stage: Stage): string | undefined {
  if (stage.isBroken && brokenSpecs.includes(title)) {
    if (status === 'passed') return 'WRONG PASS';
    return /^Error: qa\.(do|expect): /.test(errors[0] ?? '') ? undefined : `no step of qa caught it: ${errors[0]}`;
  }
  if (status !== 'passed') return errors[0] ?? status;
  if (!isAsIntended) return 'WRONG PASS: the database is not as the spec means it to be';
  return stage.needsNoModel && qa?.modelCalls ? `it called a model ${qa.modelCalls} times` : undefined;
}

async function runStage(name: string, stage: Stage): Promise<boolean> {
  const folder = prepare(name, stage);
  const site = stage.isBroken ? sourceOf('broken_django.py') : undefined;
  const pool = await startPool(workers, () => startDjango(stage.version, site));
  const env = { QA_AGENT_MODEL_TIMEOUT: '10m', ...process.env, BENCH_URL: pool.url };
  const args = [`--workers=${workers}`, ...(values.only ? ['--grep', values.only] : [])];
  const results = await runSpecs(folder, env, args).finally(pool.stop);

  const ours = results.flatMap(({ title, qa }) => (qa ? { ...qa, title } : []));
  const steps = ours.flatMap((test) => test.steps);
  const faults = results.flatMap((result) => {
    const fault = faultOf(result, didAsIntended(result.title, pool.changes.get(result.title)), stage);
    return fault ? `${result.title}: ${fault}` : [];
  });
  const count = (verdict: string): number => ours.filter((test) => test.verdict === verdict).length;
  const rows = ours.map(({ title, verdict, healed, modelCalls }) => [title, { verdict, healed, modelCalls }]);
  console.table(Object.fromEntries(rows));
  for (const fault of faults) console.log(`✗ ${fault}\n`);
  console.log(`${name}, on Django ${stage.version}${stage.isBroken ? ' with five bugs' : ''}, with ${workers} workers:
  ${results.filter(({ status }) => status === 'passed').length} of ${results.length} specs pass, and ${results.length - faults.length} end as they should
  ${ours.length} specs have ${steps.length} steps of qa: ${count('passed')} specs passed, ${count('failed')} failed, ${count('inconclusive')} inconclusive
  ${steps.filter(({ healed }) => healed).length} steps healed, ${ours.reduce((sum, test) => sum + test.modelCalls, 0)} model calls\n`);
  return faults.length === 0 && results.length > 0;
}

for (const name of values.stage) if (!(await runStage(name, stages[name] as Stage))) process.exitCode = 1;
