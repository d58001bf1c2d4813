// The flows, with what each must leave in its app's store, and what each one's file says.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { inRepository } from '../bench/run-program.ts';
import { type Flow as AppFlow, idOf } from '../real-apps/flows.ts';

export type Changes = AppFlow['changes'];

export interface Flow extends Omit<AppFlow, 'request'> {
  /** The request that stores the changes, as "METHOD /path body". */
  write?: RegExp;
}

export interface Check {
  text: string;
  shown: boolean;
  within?: string;
  count?: number;
}

/** What a flow's file says. */
export interface Wording {
  typed: string[];
  /** The checks after its last action. */
  closingChecks: Check[];
  /** Every text that a step names. */
  named: string[];
}

const on =
  (app: Flow['app']) =>
  (name: string, changes: Changes = {}, write?: RegExp): Flow => ({ app, name, changes, write });
const [django, gitea, nodeRed, tiddlyWiki] = [on('django'), on('gitea'), on('node-red'), on('tiddlywiki')];
const [change, newIssue, comment] = [/^POST \S+\/change\//, /^POST \S+\/issues\/new/, /^POST \S+\/comments/];
const deploy = /^POST \/flows/;

export const flows: Flow[] = [
  django('add-group', { 'group/Auditors': '' }, /^POST \S+\/add\//),
  django('name-user', { 'user/bob': 'bob@example.com Robert' }, change),
  django('delete-user', { 'user/carol': null }, /^POST .*post=yes/),
  django('delete-group', { 'group/Reviewers': null }, /^POST \S+\/delete\//),
  django('deactivate-user', { 'user/carol': 'carol@example.com inactive' }, change),
  django('rename-site', { 'site/example.com': 'Staff portal' }, change),
  django('search-users'),
  django('filter-users'),

  gitea('open-issue', { 'issue/Door is stuck': 'open' }, newIssue),
  gitea('list-new-issue', { 'issue/Lift is slow': 'open' }, newIssue),
  gitea('comment', { 'comment/Ordered new toner': 'Printer is jammed' }, comment),
  gitea('close-issue', { 'issue/Coffee is cold': 'closed', 'comment/Made a fresh pot': 'Coffee is cold' }, comment),
  gitea('unlist-issue', { 'issue/Printer is jammed': 'closed' }, comment),
  gitea('add-label', { 'label/facilities': '' }, /^POST \S+\/labels\/new/),
  gitea('delete-label', { 'label/urgent': null }, /^POST \S+\/labels\/delete/),

  nodeRed('rename-node', { 'inject/Tick': null, 'inject/Heartbeat': 'Logger' }, deploy),
  nodeRed('delete-node', { 'comment/Remember': null }, deploy),
  nodeRed('rename-comment', { 'comment/Remember': null, 'comment/Kitchen': '' }, deploy),

  tiddlyWiki('create-tiddler', { Holiday: 'Pack the tent' }, /^PUT \S+\/tiddlers\/Holiday /),
  tiddlyWiki('edit-tiddler', { Recipes: 'Bread and butter' }, /^PUT \S+\/tiddlers\/Recipes /),
  tiddlyWiki('delete-tiddler', { Recipes: null }, /^DELETE \S+\/tiddlers\/Recipes /),
];

const flowsFolder = inRepository('e2e/src/trust/flows');
export const fileOf = (flow: Flow): string => `${idOf(flow)}.qa.yaml`;

/** Makes `folder` a project that holds every flow, and no memory. */
export function copyFlows(folder: string): void {
  cpSync(flowsFolder, folder, { recursive: true });
  for (const app of ['django', 'gitea']) {
    const skill = `${app}/${app}-sign-in.skill.yaml`;
    cpSync(inRepository(`e2e/src/real-apps/flows/${skill}`), join(folder, skill));
  }
}

type Step = { via?: Step[] } & Partial<Record<'see' | 'not-see' | 'in' | 'count' | 'type' | 'tap', string>>;

export function wordingOf(flow: Flow): Wording {
  const file = parse(readFileSync(join(flowsFolder, fileOf(flow)), 'utf8'), { schema: 'failsafe' }) as {
    steps: Step[];
  };
  const steps = file.steps.flatMap((step) => step.via ?? step);
  const closing = steps.slice(steps.findLastIndex((step) => !step.see && !step['not-see']) + 1);
  return {
    typed: steps.flatMap((step) => step.type ?? []),
    closingChecks: closing.map((step) => ({
      text: step.see ?? step['not-see'] ?? '',
      shown: Boolean(step.see),
      within: step.in,
      count: step.count ? Number(step.count) : undefined,
    })),
    named: steps.flatMap((step) => [step.see, step['not-see'], step.in, step.tap].flatMap((text) => text ?? [])),
  };
}
