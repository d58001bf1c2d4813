// Steps that deal with the app's data, and not with its screen.
import { create } from '@bufbuild/protobuf';
import {
  type BusinessCheck,
  CheckRecordSchema,
  type DataRequest,
  type Download,
  FactKind,
  FactResultSchema,
  FactSchema,
  type Mock,
  type OneTimeCode,
  Source,
} from '@qa-agent/proto';
import { asRead, bind, display, escapeForJson, type Variables } from '@qa-agent/text/templates';
import type { Task } from '../test-run.ts';
import type { Outcome } from '../verdict/evidence.ts';

function bindHttp<Message extends DataRequest | Mock>(message: Message, variables: Variables): Message {
  const escaped = new Map([...variables].map(([name, value]) => [name, escapeForJson(value)]));
  return {
    ...message,
    url: bind(message.url, variables),
    headers: Object.fromEntries(Object.entries(message.headers).map(([name, value]) => [name, bind(value, variables)])),
    body: bind(message.body, message.json ? escaped : variables),
  };
}

export async function runRequest({ run, scope, step }: Task, request: DataRequest): Promise<Outcome> {
  const { leaseId, batchId: actionId, timeoutMs } = run.batch(scope, step.timeoutMs);
  const { saved, problem } = await run.activities.sendRequest({
    leaseId,
    actionId,
    timeoutMs,
    request: bindHttp(request, scope.variables),
  });
  // Without its data the test has judged nothing.
  if (problem) return { kind: 'undecided', reason: problem };
  for (const [name, value] of Object.entries(saved)) scope.variables.set(name, asRead(value));
  return { kind: 'done', proof: 'the server accepted the request' };
}

export async function runCode({ run, scope, step }: Task, wanted: OneTimeCode): Promise<Outcome> {
  const { variables } = scope;
  const { leaseId, batchId: actionId, timeoutMs } = run.batch(scope, step.timeoutMs);
  const request = wanted.request && bindHttp(wanted.request, variables);
  const code = { ...wanted, request, totp: bind(wanted.totp, variables), after: bind(wanted.after, variables) };
  const { problem } = await run.activities.sendRequest({ leaseId, actionId, timeoutMs, code });
  if (problem) return { kind: 'undecided', reason: problem };
  variables.set(code.variable, `\${secret.code.${code.variable}}`);
  return { kind: 'done', proof: 'a code was obtained' };
}

export async function runMock({ run, scope }: Task, mock: Mock): Promise<Outcome> {
  const { problem } = await run.activities.addMock({ leaseId: run.leaseId, mock: bindHttp(mock, scope.variables) });
  return problem ? { kind: 'undecided', reason: problem } : { kind: 'done', proof: 'the mock is in place' };
}

export async function runDownload(
  { run, scope, step, evidence }: Task,
  { name, contains }: Download,
): Promise<Outcome> {
  const { leaseId, batchId: actionId, timeoutMs } = run.batch(scope, step.timeoutMs);
  const download = { name: bind(name, scope.variables), contains: bind(contains, scope.variables) };
  const { miss } = await run.activities.awaitDownload({ leaseId, actionId, timeoutMs, download });
  if (miss) return { kind: 'missed', miss, isWritten: true };
  // Each file answers one check, so it can only have come from an action since the last such check.
  const fact = create(FactSchema, { kind: FactKind.SHOWS, text: download.name });
  const expected = `the app handed over ${JSON.stringify(display(download.name))}`;
  const facts = [create(FactResultSchema, { fact, holds: true, expected, turnedTrueAfter: run.lastOrdinal })];
  evidence.checks.push({ batchId: actionId, holds: true, facts, pageStatus: 0, after: run.lastOrdinal });
  return { kind: 'done' };
}

export async function runBusinessCheck({ run, scope, step, result }: Task, check: BusinessCheck): Promise<Outcome> {
  const inputs = check.inputs.map((input) => ({ ...input, value: display(bind(input.value, scope.variables)) }));
  const request = {
    leaseId: run.leaseId,
    bundleKey: run.input.bundleKey,
    check: { ...check, inputs },
    timeoutMs: step.timeoutMs,
  };
  const { answer, message, screen } = await run.activities.runBusinessCheck(request);
  result.check = create(CheckRecordSchema, { source: Source.EXACT, reasoning: message, screen });
  if (answer === 'holds') return { kind: 'done', proof: 'the business check found nothing wrong' };
  if (answer === 'broke')
    return { kind: 'undecided', reason: `the check itself went wrong: ${message}`, details: { screen } };
  return { kind: 'refuted', reason: message, details: { expected: result.text, observed: message, screen } };
}
