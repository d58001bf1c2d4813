import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { toJson } from '@bufbuild/protobuf';
import {
  addCases,
  applyLabel,
  type CaseFilter,
  type CaseSource,
  copyCase,
  Dataset,
  type FreezeOptions,
  filterCases,
  findCase,
  flagStale,
  freezeRun,
  type Marking,
} from '@qa-agent/analysis/golden';
import { type ExportOptions, exportGrounding } from '@qa-agent/analysis/grounding';
import { type GoldenCase, GoldenCaseSchema, type GoldenTask, type Label } from '@qa-agent/proto';
import { readRun } from '@qa-agent/runner';
import { BadInput } from '@qa-agent/runner/bad-input';
import { casesIn, openSet, RemoteSet, type ServerOptions, type Whereabouts } from '@qa-agent/runner/remote';
import { print, printJson } from '../print.ts';

type Adding = Whereabouts & Omit<FreezeOptions, 'tags'> & { run: string; to: string; tag?: string[] };

function printAdded(added: GoldenCase[], otherwise: string): number {
  const inWords = ({ id, tasks }: GoldenCase): string =>
    `Added ${id}: ${tasks.length} tasks, ${tasks.flatMap(({ actions }) => actions).length} actions`;
  return print(added.length > 0 ? added.map(inWords) : [`Nothing was added: ${otherwise}.`]);
}

async function addRun({
  run: source,
  to,
  tag: tags,
  test,
  app,
  falseAlarm,
  by,
  ...where
}: Adding): Promise<GoldenCase[]> {
  const options = { tags, test: test && test - 1, app, falseAlarm, by };
  const set = openSet(to, where);
  if (set instanceof RemoteSet && !existsSync(source))
    return casesIn(await set.gateway('POST golden/{set}/runs', { set: to, body: { run: source, ...options } }));
  const { run, artifacts } = await readRun(source);
  const cases = await freezeRun(run, artifacts, options);
  return set instanceof RemoteSet ? set.upload(cases, artifacts) : addCases(cases, artifacts, set);
}

export async function add(options: Adding): Promise<number> {
  if (options.falseAlarm && !options.by && existsSync(options.run))
    throw new BadInput('--false-alarm needs --by: who says so');
  const added = await addRun(options);
  return printAdded(added, 'the run is there already, or none of its steps reached a verdict');
}

function labelInWords(label: Label | undefined): string {
  return `${label?.rejected ? 'rejected' : 'labelled'} by ${label?.by}${label?.note ? `: ${label.note}` : ''}`;
}

function taskInWords({ text, shouldFail, falseAlarm, stale, label, actions }: GoldenTask, position: number): string[] {
  const notes = [shouldFail && 'should fail', falseAlarm && 'false alarm', stale && 'stale', labelInWords(label)];
  return [
    `  ${position + 1}. ${text} (${notes.filter(Boolean).join(', ')})`,
    ...actions.map((one, action) => `     ${action + 1}. ${one.description} (${labelInWords(one.label)})`),
  ];
}

async function casesOf(name: string, where: Whereabouts = {}): Promise<GoldenCase[]> {
  const cases = await openSet(name, where).cases();
  if (cases.length === 0) throw new BadInput(`${name} holds no golden cases`);
  return cases;
}

type Listing = Whereabouts & Omit<CaseFilter, 'tags'> & { tag?: string[]; json?: boolean };

export async function list(name: string, options: Listing = {}): Promise<number> {
  const cases = filterCases(await casesOf(name, options), { ...options, tags: options.tag });
  if (options.json) return printJson({ cases: cases.map((golden) => toJson(GoldenCaseSchema, golden)) });
  if (cases.length === 0) return print(['No case fits.']);
  return print(
    cases.flatMap(({ id, tags, tasks }) => [
      [id, ...tags.map((tag) => `#${tag}`)].join(' '),
      ...tasks.flatMap(taskInWords),
    ]),
  );
}

export async function label(name: string, { server, project, ...marking }: Marking & Whereabouts): Promise<number> {
  const set = openSet(name, { server, project });
  const { caseId, ...body } = marking;
  if (set instanceof RemoteSet)
    await set.gateway('POST golden/{set}/cases/{case}/labels', { set: name, case: caseId, body });
  else await applyLabel(set, marking);
  return print([`Labelled ${caseId}`]);
}

export async function tag(name: string, caseId: string, tags: string[], where: Whereabouts): Promise<number> {
  const set = openSet(name, where);
  if (set instanceof RemoteSet)
    await set.gateway('PUT golden/{set}/cases/{case}/tags', { set: name, case: caseId, body: { tags } });
  else await set.save({ ...(await findCase(set, caseId)), tags: [...new Set(tags)] });
  return print([`Tagged ${caseId}`]);
}

async function countStale(name: string, source: string, where: Whereabouts): Promise<number> {
  const set = openSet(name, where);
  if (set instanceof RemoteSet)
    return (await set.gateway('POST golden/{set}/stale', { set: name, body: { run: source } })).flagged;
  await casesOf(name);
  const { run, artifacts } = await readRun(source);
  return flagStale(set, await freezeRun(run, artifacts));
}

export async function stale(name: string, run: string, where: Whereabouts): Promise<number> {
  return print([`Tasks newly flagged as stale: ${await countStale(name, run, where)}`]);
}

export async function push(folder: string, options: ServerOptions & { to: string }): Promise<number> {
  const added = await new RemoteSet(options.to, options).upload(await casesOf(folder), new Dataset(folder).artifacts);
  return printAdded(added, 'every case is there already');
}

export async function pull(name: string, options: ServerOptions & { to: string }): Promise<number> {
  const [set, dataset] = [new RemoteSet(name, options), new Dataset(options.to)];
  const cases = await set.cases();
  for (const golden of cases) await copyCase(golden, set.artifacts, dataset);
  return print([`Copied ${cases.length} cases to ${options.to}`]);
}

async function openSource(source: string, where: Whereabouts): Promise<CaseSource> {
  if (!where.server && !existsSync(source)) throw new BadInput(`there is no folder ${source}`);
  if (where.server || !existsSync(join(source, 'run.json'))) return openSet(source, where);
  const { run, artifacts } = await readRun(source);
  return { artifacts, cases: () => freezeRun(run, artifacts) };
}

export async function exportExamples(options: ExportOptions & Whereabouts): Promise<number> {
  const splits = await exportGrounding(options, (source) => openSource(source, options));
  return print(
    splits.map(({ split, examples, apps }) => {
      const file = join(options.to, `${split}.jsonl`);
      return examples > 0
        ? `${file}: ${examples} examples, from ${apps.join(', ')}`
        : `${file} is empty: a split needs examples from two apps or more`;
    }),
  );
}
