// How an action's writes ended.
import { create } from '@bufbuild/protobuf';
import type { NetworkCall } from '@qa-agent/devices';
import { Noise, type Write, WriteOutcome, WriteSchema } from '@qa-agent/proto';
import { editingMethods, type Operation, type Sorted } from './operations.ts';

const mostFieldNames = 60;
const mostCompared = 50;
const stampLeewayMs = 10_000;
// These differ between two sendings of one request.
const perSending =
  /csrf|xsrf|token$|idempotency|nonce|time_?stamp|(^|\.)(ts?|_|sent_?at|attempts?|retry|retries|request_?id)$/i;
// From the outcome that says the most.
const gravity = [
  WriteOutcome.ERRORED,
  WriteOutcome.NO_ANSWER,
  WriteOutcome.REFUSED,
  WriteOutcome.WRITE_OUTCOME_UNSPECIFIED,
  WriteOutcome.SUCCEEDED,
  WriteOutcome.MOCKED,
  WriteOutcome.ABANDONED,
];

export const isOpen = ({ pending, receiving }: NetworkCall): boolean => pending || receiving === true;
export const isSocket = ({ operation }: Write): boolean => operation.startsWith('SOCKET ');
export const hasFailed = (outcome: WriteOutcome): boolean => gravity.indexOf(outcome) < 3;

export function outcomeOf({ call, isDeclined, status = call.status }: Operation): WriteOutcome {
  if (call.mocked) return WriteOutcome.MOCKED;
  if (call.pending) return WriteOutcome.WRITE_OUTCOME_UNSPECIFIED;
  if (!status) return call.failure ? WriteOutcome.NO_ANSWER : WriteOutcome.ABANDONED;
  if (status >= 500) return WriteOutcome.ERRORED;
  return status >= 400 || isDeclined ? WriteOutcome.REFUSED : WriteOutcome.SUCCEEDED;
}

const time = /^(\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)|1\d{12})$/;
const uuid = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

function contentOf({ path, procedure, fields, call }: Operation, ignoresIds = false): string {
  const isRpc = fields.some(({ name }) => name === 'jsonrpc');
  const lasting = fields.filter(
    ({ name, value }) => !perSending.test(name) && !time.test(value) && !(isRpc && name === 'id'),
  );
  // A page that makes up an id for each new thing makes up two for one that it sends twice.
  const said = ignoresIds ? lasting.filter(({ name, value }) => name !== 'id' || !uuid.test(value)) : [];
  return JSON.stringify([call.method, path, procedure, said.length > 0 ? said : lasting]);
}

const timesIn = ({ fields }: Operation): number[] =>
  fields
    .filter(({ name, value }) => !perSending.test(name) && time.test(value))
    .map(({ value }) => Number(value) || Date.parse(value));

/** A stamp moves with the sending. A time that moves further, such as a booking's, is part of what is said. */
function isAboutSameTime(first: Operation, second: Operation): boolean {
  const leewayMs = Math.abs(second.call.startedAtMs - first.call.startedAtMs) + stampLeewayMs;
  const others = timesIn(second);
  return !timesIn(first).some((ms, at) => Math.abs(ms - (others[at] ?? ms)) > leewayMs);
}

const fieldNamesOf = ({ fields }: Operation): string => fields.map(({ name }) => name).join();

/** A later read, PUT or PATCH of the same fields replaces an earlier one whatever it says. Anything else has to say the same. */
export function isMadeGood(failed: Sorted, later: Sorted[]): boolean {
  const { method } = failed.call;
  const replaces = (one: Sorted): boolean =>
    failed.role !== 'write' || method === 'PUT' || (method === 'PATCH' && fieldNamesOf(one) === fieldNamesOf(failed));
  return later.some(
    (one) =>
      one.path === failed.path &&
      one.name === failed.name &&
      outcomeOf(one) === WriteOutcome.SUCCEEDED &&
      (replaces(one) || (contentOf(one) === contentOf(failed) && isAboutSameTime(failed, one))),
  );
}

/**
 * A sending with no answer has most likely reached the server, if it was still on its way when its twin was answered or,
 * with neither answered, was half over. One that the page called off in order to send it again has ended by then, though
 * the browser may say so just after the twin began.
 */
function outlasts({ endedAtMs = Number.NaN }: NetworkCall, twin: NetworkCall): boolean {
  const answeredAtMs = twin.status ? (twin.answeredAtMs ?? twin.endedAtMs) : undefined;
  return endedAtMs > (answeredAtMs ?? (twin.startedAtMs + (twin.endedAtMs ?? twin.startedAtMs)) / 2);
}

const keyOf = ({ call, fields }: Operation): string | undefined =>
  call.idempotencyKey ?? fields.find(({ name }) => /idempotency[-_]?(key|token)$/i.test(name))?.value;

function isDouble(first: Operation, second: Operation): boolean {
  if ((keyOf(first) && keyOf(first) === keyOf(second)) || !isAboutSameTime(first, second)) return false;
  const [earlier, later] = [first.call, second.call];
  if (earlier.status && later.status) return true;
  // Autosave sends these beside Save, and whether both are answered before the page leaves is a race.
  if (editingMethods.includes(later.method)) return false;
  return earlier.status ? outlasts(later, earlier) : outlasts(earlier, later);
}

function isRepeated(sendings: Sorted[]): boolean {
  const sent = new Map<string, Sorted[]>();
  for (const one of sendings) {
    const { call, purpose } = one;
    const isSentOn = call.status === 307 || call.status === 308;
    const mayBeApplied = [WriteOutcome.SUCCEEDED, WriteOutcome.ABANDONED].includes(outcomeOf(one));
    if (purpose !== 'write' || call.kind === 'socket' || isSentOn || !mayBeApplied) continue;
    const content = contentOf(one, true);
    const earlier = sent.get(content) ?? [];
    if (earlier.some((first) => isDouble(first, one))) return true;
    sent.set(content, [...earlier.slice(-mostCompared), one]);
  }
  return false;
}

function summaryOf(operation: string, sendings: Sorted[], redact: (text: string) => string): Write {
  const [gravest] = sendings.toSorted((a, b) => gravity.indexOf(outcomeOf(a)) - gravity.indexOf(outcomeOf(b)));
  const values = new Map(sendings.flatMap((one) => one.values).map((one) => [`${one.field}=${one.value}`, one]));
  const fields = new Set(sendings.flatMap((one) => one.fields).map(({ name }) => name));
  const { call, status = call?.status ?? 0 } = gravest ?? {};
  return create(WriteSchema, {
    operation,
    outcome: gravest && outcomeOf(gravest),
    status: call?.kind === 'socket' ? 0 : status,
    repeated: isRepeated(sendings),
    values: [...values.values()],
    fields: [...fields].slice(0, mostFieldNames).map(redact),
    bodyUnseen: sendings.some((one) => one.call.body === undefined),
    unknownSite: gravest?.unknownSite,
    redirected: call?.kind === 'data' && status > 300 && status < 304,
  });
}

export function writesOf(sorted: Sorted[], redact: (text: string) => string): Write[] {
  const byName = new Map<string, Sorted[]>();
  for (const one of sorted) {
    if (one.role === 'write' && one.noise !== Noise.RETRIED)
      byName.set(one.name, [...(byName.get(one.name) ?? []), one]);
  }
  return [...byName].map(([name, sendings]) => summaryOf(name, sendings, redact));
}

/** The end of a sentence that starts with the operation. */
export function outcomeInWords({ outcome, status }: Pick<Write, 'outcome' | 'status'>): string {
  if (outcome === WriteOutcome.REFUSED && status < 400) return 'answers with an error';
  return status ? `answers ${status}` : 'gets no answer';
}
