// Steps that deal with the app's data, and not with its screen.
import { create } from '@bufbuild/protobuf';
import {
  type BusinessCheck,
  CheckRecordSchema,
  type DataRequest,
  type Download,
  type Mock,
  type OneTimeCode,
  Source,
  Verdict,
} from '@qa-agent/proto';
import { bind, display, escapeForJson, literal, type Variables } from '@qa-agent/template';
import type { Task } from './exact-steps.ts';
import { endOnExactMiss, fail, giveUp, pass } from './outcome.ts';

function bindHttp<Message extends DataRequest | Mock>(message: Message, variables: Variables): Message {
  const escaped = new Map([...variables].map(([name, value]) => [name, escapeForJson(value)]));
  return {
    ...message,
    url: bind(message.url, variables),
    headers: Object.fromEntries(Object.entries(message.headers).map(([name, value]) => [name, bind(value, variables)])),
    body: bind(message.body, message.json ? escaped : variables),
  };
}

export async function runRequest({ run, scope, step, result }: Task, request: DataRequest): Promise<void> {
  const { leaseId, batchId: actionId, timeoutMs } = run.batch(scope, step.timeoutMs);
  const { saved, problem } = await run.activities.sendRequest({
    leaseId,
    actionId,
    timeoutMs,
    request: bindHttp(request, scope.variables),
  });
  // Without its data the test has judged nothing.
  if (problem) return giveUp(result, problem);
  for (const [name, value] of Object.entries(saved)) scope.variables.set(name, literal(value));
  pass(result);
}

export async function runCode({ run, scope, step, result }: Task, wanted: OneTimeCode): Promise<void> {
  const { variables } = scope;
  const { leaseId, batchId: actionId, timeoutMs } = run.batch(scope, step.timeoutMs);
  const request = wanted.request && bindHttp(wanted.request, variables);
  const code = { ...wanted, request, totp: bind(wanted.totp, variables), after: bind(wanted.after, variables) };
  const { problem } = await run.activities.sendRequest({ leaseId, actionId, timeoutMs, code });
  if (problem) return giveUp(result, problem);
  variables.set(code.variable, `\${secret.code.${code.variable}}`);
  pass(result);
}

export async function runMock({ run, scope, result }: Task, mock: Mock): Promise<void> {
  const { problem } = await run.activities.addMock({ leaseId: run.leaseId, mock: bindHttp(mock, scope.variables) });
  if (problem) giveUp(result, problem);
  else pass(result);
}

export async function runDownload({ run, scope, step, result }: Task, { name, contains }: Download): Promise<void> {
  const { leaseId, batchId: actionId, timeoutMs } = run.batch(scope, step.timeoutMs);
  const download = { name: bind(name, scope.variables), contains: bind(contains, scope.variables) };
  const { miss } = await run.activities.awaitDownload({ leaseId, actionId, timeoutMs, download });
  if (miss) endOnExactMiss(result, miss);
  else pass(result);
}

export async function runBusinessCheck({ run, scope, step, result }: Task, check: BusinessCheck): Promise<void> {
  const inputs = check.inputs.map((input) => ({ ...input, value: display(bind(input.value, scope.variables)) }));
  const request = {
    leaseId: run.leaseId,
    bundleKey: run.input.bundleKey,
    check: { ...check, inputs },
    timeoutMs: step.timeoutMs,
  };
  const { verdict, message, screen } = await run.activities.runBusinessCheck(request);
  result.check = create(CheckRecordSchema, { source: Source.EXACT, reasoning: message, screen });
  if (verdict === Verdict.PASSED) pass(result);
  else if (verdict === Verdict.FAILED) fail(result, message, { expected: result.text, observed: message, screen });
  else giveUp(result, `the check itself went wrong: ${message}`, { screen });
}
