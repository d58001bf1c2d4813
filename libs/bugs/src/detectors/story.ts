// What a model is told of an attempt: each step, and what was measured of the actions that no check has confirmed.
import { ActionKind, type ActionRecord, type Screen } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { CaseFile } from './case-file.ts';
import { wasNotTaken } from './entries.ts';
import { keptRows } from './lists.ts';

const mostSteps = 12;
const mostActions = 6;
const mostCalls = 3;

async function effectInWords(file: CaseFile, action: ActionRecord, now: Screen): Promise<string[]> {
  const { idle, effect, contract } = action;
  if (!file.unconfirmed.includes(action)) return idle ? ['nothing changed'] : [];
  const calls = file.callsAfter(action).filter(({ kind }) => kind !== 'code');
  const requests = calls.slice(-mostCalls).map(({ method, url, status, rows }) => {
    const listed = rows ? ` with ${rows.count} rows, of which the screen shows ${rows.shown}` : '';
    return `${method} ${file.routeOf(url)} answered ${status || 'nothing'}${listed}`;
  });
  const isLast = action === file.actions.at(-1);
  const isSilent = isLast && calls.length === 0 && !effect?.requested && !effect?.requestsUnseen;
  return [
    idle && 'nothing changed',
    (await wasNotTaken(file, action)) && 'the field did not take the value',
    ...requests,
    isSilent && 'no request was made',
    isLast &&
      action.action?.kind !== ActionKind.OPEN &&
      (await keptRows(file, action, now)) &&
      'the rows and their order are as before it',
    ...(effect?.errors.slice(0, 2).map(display) ?? []),
    isLast && contract !== undefined && 'the test has passed before with this action',
  ].filter((part) => typeof part === 'string');
}

export function storyOf(file: CaseFile, now: Screen): Promise<string[]> {
  const lines = file.steps.slice(-mostSteps).map(async (step) => {
    const actions = step.actions.slice(-mostActions).map(async (action) => {
      const effects = await effectInWords(file, action, now);
      return effects.length > 0 ? `${action.description} (${effects.join(', ')})` : action.description;
    });
    const done = actions.length > 0 ? ` [${(await Promise.all(actions)).join('; ')}]` : '';
    // A model's own reason for failing the step is left out, so that neither call leans on it.
    const detail = step.modelCalls.length === 0 ? `: ${step.observed.slice(0, 400)}` : '';
    return `${step.text.slice(0, 300)}${done.slice(0, 1000)}${step === file.problem ? ` FAILED${detail}` : ''}`;
  });
  return Promise.all(lines);
}
