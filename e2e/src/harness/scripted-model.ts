// Stands in for a model in tests of the loop. It says nothing about how well any model does.
import { type Reply, type ScriptedRequest, startScriptedEndpoint } from '@qa-agent/models/scripted-endpoint';
import { onTestFinished } from 'vitest';

export interface ScriptedFact {
  kind: string;
  text: string;
  in?: string;
  value?: string;
}

/** One reply of the planner. `on` is part of a row in the element table, looked for after the row with `after`. */
export interface Move {
  status?: 'act' | 'done' | 'backtrack' | 'broken' | 'stuck';
  kind?: string;
  on?: string;
  after?: string;
  value?: string;
  interruption?: boolean;
  mistake?: boolean;
  facts?: ScriptedFact[];
  looks?: boolean;
  point?: { x: number; y: number };
  /** Where the grounding model points, if not at `on`. */
  groundsAt?: string;
  /** Further actions, named in the same reply. */
  followedBy?: Move[];
}

export interface ScriptedProof {
  facts?: ScriptedFact[];
  relations?: object[];
  beyondFacts?: string;
  region?: number;
  lookBack?: number[];
}

export interface Script {
  /** For each goal, by a part of its text: its moves in order, counting actions that were replayed first. */
  goals?: Record<string, Move[] | ((prompt: string) => Move)>;
  /** For each sentence, by a part of its text: the facts that prove it, or false. */
  sentences?: Record<string, ScriptedFact[] | false | ScriptedProof>;
  /** Called before each reply. */
  thinking?: () => Promise<unknown>;
}

export interface ScriptedModel {
  env: Record<string, string>;
  requests: ScriptedRequest[];
  /** Change it to change the model between runs. */
  script: Script;
}

export const shows = (text: string, within?: string): ScriptedFact => ({ kind: 'shows', text, in: within });
export const done = (...facts: ScriptedFact[]): Move => ({ status: 'done', facts });
export const tap = (on: string, after?: string): Move => ({ kind: 'tap', on, after });
export const type = (value: string, on: string): Move => ({ kind: 'type', on, value });

function section(prompt: string, title: string): string[] {
  const [, lines = ''] = new RegExp(`^${title}.*\\n((?:- .*\\n)+)`, 'm').exec(prompt) ?? [];
  return lines.split('\n').filter((line) => line && line !== '- none');
}

function entryFor<Entry>(entries: Record<string, Entry> | undefined, text: string): Entry {
  const found = Object.entries(entries ?? {}).find(([part]) => text.includes(part));
  if (!found) throw new Error(`the script has nothing for ${text}`);
  return found[1];
}

function rowOf(prompt: string, part: string, after = ''): string {
  const rows = prompt.split('\n').filter((line) => /^ *\[\d+\]/.test(line));
  const row = rows.slice(rows.findIndex((line) => line.includes(after))).find((line) => line.includes(part));
  if (!row) throw new Error(`the table has no ${part}:\n${rows.join('\n')}`);
  return row;
}

function actionOf(prompt: string, { kind, on, after, groundsAt, value, interruption, point }: Move): object {
  const element = on ? Number(/\d+/.exec(rowOf(prompt, on, after))) : undefined;
  // The point travels in the instruction, because the grounding model gets nothing else.
  const centre = on && / @\d+,\d+/.exec(rowOf(prompt, groundsAt ?? on, groundsAt ? '' : after));
  const width = /^address .*, (\d+)x\d+$/m.exec(prompt)?.[1];
  const instruction = `${kind} ${on ?? ''}${centre ? `${centre} of ${width}` : ''}`;
  return { instruction, kind, element, value, point, interruption };
}

function plan(script: Script, prompt: string): object {
  const moves = entryFor(script.goals, section(prompt, 'GOAL').join());
  const move =
    typeof moves === 'function'
      ? moves(prompt)
      : (moves[section(prompt, 'YOUR ACTIONS').length] ?? { status: 'stuck' });
  const { status = 'act', kind, mistake, facts, looks, followedBy = [] } = move;
  const sequel = followedBy.map((next) => ({ ...actionOf(prompt, next), follows: true }));
  const actions = kind ? [actionOf(prompt, move), ...sequel] : [];
  return { reasoning: `scripted ${status}`, status, actions, mistake, facts, looks };
}

/** Answers the controls rightly, and agrees with the script about the rest. */
function crossExamine(script: Script, prompt: string): object {
  const isFalse = Object.entries(script.sentences ?? {}).some(
    ([part, facts]) => !facts && prompt.includes(`true? "${part}`),
  );
  const answers = [...prompt.matchAll(/^([A-D])\. (.*)$/gm)].map(([, letter, question = '']) => {
    const yes = question.startsWith('Is this')
      ? question.startsWith('Is this false') === isFalse
      : !question.includes('left the depot');
    return [letter, { why: 'scripted', yes }];
  });
  return Object.fromEntries(answers);
}

function answer(script: Script, { system, text }: ScriptedRequest): Reply {
  if (system.includes('DEFECT')) return { json: { reasoning: 'scripted', defect: null } };
  if (system.includes('GOAL')) return { json: plan(script, text) };
  if (system.includes('STATEMENT')) {
    const proof = entryFor(script.sentences, section(text, 'STATEMENT').join());
    return {
      json: { reasoning: 'scripted', holds: proof !== false, ...(Array.isArray(proof) ? { facts: proof } : proof) },
    };
  }
  if (system.includes('"icons"')) return { json: { icons: [{ number: 1, depicts: 'the first icon' }] } };
  if (system.includes('"A":')) return { json: crossExamine(script, text) };
  const [, x, y, width = 1280] = / @(\d+),(\d+)(?: of (\d+))?/.exec(text) ?? [];
  const scale = Number(/(\d+) pixels wide/.exec(system)?.[1]) / Number(width);
  return { json: { x: x ? Math.round(Number(x) * scale) : null, y: y ? Math.round(Number(y) * scale) : null } };
}

/** Serves any function as all three roles until the test ends. */
export async function serveModel(
  reply: (request: ScriptedRequest) => Reply | Promise<Reply>,
): Promise<Omit<ScriptedModel, 'script'>> {
  const { url, requests, close } = await startScriptedEndpoint(reply);
  onTestFinished(close);
  return { env: { QA_AGENT_MODEL: 'scripted', OPENAI_BASE_URL: url }, requests };
}

export async function scriptedModel(script: Script): Promise<ScriptedModel> {
  const holder = { script };
  const served = await serveModel(async (request) => {
    await holder.script.thinking?.();
    return answer(holder.script, request);
  });
  return Object.assign(holder, served);
}
