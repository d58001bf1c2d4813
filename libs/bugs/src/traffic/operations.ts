// Reads one call as the operations that it asks for: one, or one for each procedure of a batch.
import type { NetworkCall } from '@qa-agent/devices';
import type { CarriedValue, Noise } from '@qa-agent/proto';
import { type Field, formFields, jsonFields, parseJson, textFields } from './fields.ts';

export interface Operation {
  call: NetworkCall;
  /** Decoded, and without its query. */
  path: string;
  /** The name of a GraphQL operation or a procedure, where one address serves many. */
  procedure: string;
  /** What its method, name and shape say that it is for. */
  purpose: 'write' | 'read' | 'report';
  fields: Field[];
  /** Its reply says no, whatever the status. */
  isDeclined: boolean;
  /** Its own status, in the reply to a batch. */
  status?: number;
}

export const editingMethods = ['PUT', 'PATCH', 'DELETE'];
const safeMethods = new Set(['GET', 'HEAD', 'OPTIONS']);
// The conventional names of endpoints, matched against the words of a path's last part or a procedure.
const readVerb = /^(get|list|find|fetch|load|search|query|lookup|count|filter|suggest|autocomplete|preview|validate)$/;
const readNoun =
  /^(m?search|query|lookup|filter|suggest(ions)?|autocomplete|preview|validate|poll(ing)?|longpolling|negotiate)$/;
const writeVerb =
  /^(add|create|insert|new|save|set|update|upsert|edit|change|rename|move|delete|remove|cancel|submit|send|place|confirm|toggle|mark|sign|log(in|out))$|^mutation$/;
const pagingField = /^(page|page_?size|per_?page|limit|offset|skip|take|cursor|sort\w*|order_?by|filters?)(\.|$)/i;
const reportName =
  /^(collect|telemetry|analytics|beacon|rum|vitals|monitoring|heartbeat|keepalive|presence|ping|envelope|pixel|impressions?|pageviews?|csp)$/;
// An app's own data can go by these too.
const maybeReportName = /^([a-z]|logs?|logging|events?|activity|stats|batch|metrics|track|tracking|ingest|capture)$/;
const eventField = /^(events?|event_?(name|type)|batch)(\.(event|name|type))?$/i;
const contextField = /(^|\.)(properties|props|timestamp|ts|anonymous_?id|distinct_?id|session_?id|referrer)(\.|$)/i;

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z]+/g) ?? [];
const memberOf = (json: unknown, key: string): unknown =>
  json && typeof json === 'object' ? Reflect.get(json, key) : undefined;
const textOf = (json: unknown, key: string): string | undefined => {
  const member = memberOf(json, key);
  return typeof member === 'string' ? member : undefined;
};

function pathOf({ pathname }: URL): string {
  return new URLSearchParams(`v=${pathname.replace(/[+&]/g, encodeURIComponent)}`).get('v') ?? pathname;
}

function graphqlIn(json: unknown): { procedure: string; isQuery: boolean } | undefined {
  const [source, given] = [textOf(json, 'query'), textOf(json, 'operationName')];
  if (!source?.includes('{'))
    return given ? { procedure: given, isQuery: !wordsOf(given).some((word) => writeVerb.test(word)) } : undefined;
  const heads = [...source.matchAll(/(?:^|[\s}])(query|mutation|subscription)\b\s*(\w*)[^{]{0,2000}\{\s*(\w*)/g)];
  const [, kind = 'query', name, firstField] = heads.find((head) => head[2] === given) ?? heads[0] ?? [];
  return { procedure: given || name || firstField || '', isQuery: kind !== 'mutation' || /^\s*\{/.test(source) };
}

function isReporting(path: string, procedure: string): boolean {
  // "/orders/7/track" is about that order, though "/api/7/envelope" is not about an API.
  if (/[a-z]s\/\d+\/[a-z]/i.test(path)) return false;
  const parts = [...path.toLowerCase().split('/').filter(Boolean).slice(-3), procedure.toLowerCase()];
  return parts.some((part) => reportName.test(part.replace(/^_+|\.\w+$/g, '')));
}

function isReading({ kind }: NetworkCall, path: string, procedure: string, fields: Field[]): boolean {
  const last = path.split('/').findLast((part) => /[a-z]{2}/i.test(part)) ?? '';
  const words = wordsOf((procedure || last).split('.').at(-1) ?? '');
  const hasToken = fields.some(({ name, value }) => /^refresh_?token$/i.test(name) || value === 'refresh_token');
  if (hasToken || words.includes('refresh')) return !/log_?out|sign_?out|revoke/i.test(last);
  if (/\/(socket\.io|sockjs)\//.test(path) && kind !== 'socket') return true;
  if (fields.length > 0 && fields.every(({ name }) => pagingField.test(name))) return true;
  // A procedure is named by a verb, as "listItems" is, but "list-items" may be the thing that is written to.
  const isVerb = readVerb.test(words[0] ?? '') && (procedure !== '' || /[a-z][A-Z]/.test(last));
  return isVerb || (words.length === 1 && readNoun.test(words[0] ?? ''));
}

function purposeOf(call: NetworkCall, path: string, procedure: string, fields: Field[]): Operation['purpose'] {
  if (call.kind === 'beacon') return 'report';
  if (safeMethods.has(call.method)) return 'read';
  if (call.kind === 'page' || (call.method !== 'POST' && call.kind !== 'socket')) return 'write';
  return isReporting(path, procedure) ? 'report' : isReading(call, path, procedure, fields) ? 'read' : 'write';
}

/** One sign is enough for a call that carries nothing that the test entered. */
export function seemsReport({ call, path, procedure, fields }: Operation, hasValues: boolean): boolean {
  if (call.kind !== 'data' || call.method !== 'POST' || procedure !== '' || /[a-z]s\/\d+\/[a-z]/i.test(path))
    return false;
  const last = path.split('/').findLast(Boolean)?.toLowerCase() ?? '';
  const isNamedSo = maybeReportName.test(last);
  const hasEvent = fields.some(({ name, value }) => eventField.test(name) && /^\D/.test(value));
  return (hasEvent && (isNamedSo || fields.some(({ name }) => contextField.test(name)))) || (isNamedSo && !hasValues);
}

function isDeclining(reply: unknown): boolean {
  const [error, errors, status] = ['error', 'errors', 'status'].map((key) => memberOf(reply, key));
  const saysSomething = (member: unknown): boolean =>
    typeof member === 'string'
      ? member !== ''
      : member === true || jsonFields(member ?? {}).some(({ value }) => /\p{L}/u.test(value));
  return (
    (error !== false && saysSomething(error)) ||
    (Array.isArray(errors) && errors.length > 0) ||
    (memberOf(reply, 'type') === 'failure' && Number(status) >= 400) ||
    memberOf(reply, 'ok') === false ||
    memberOf(reply, 'success') === false
  );
}

function operationOf(call: NetworkCall, url: URL, path: string, json: unknown, reply: unknown): Operation {
  const fields = [...formFields(url.search), ...(json === undefined ? textFields(call.body ?? '') : jsonFields(json))];
  const graphql = graphqlIn(json) ?? graphqlIn(memberOf(json, 'payload'));
  const chosen = fields.find(({ name, value }) => name === 'action' && /^[a-z_.-]{2,40}$/i.test(value))?.value;
  const procedure = graphql?.procedure ?? (memberOf(json, 'jsonrpc') ? textOf(json, 'method') : chosen) ?? '';
  const named = purposeOf(call, path, procedure, fields);
  // A GraphQL document says what it is, and a persisted one has only its name to go by.
  const stated = graphql && (graphql.isQuery ? 'read' : 'write');
  const purpose = named === 'report' ? named : (stated ?? named);
  return { call, path, procedure, purpose, fields, isDeclined: isDeclining(reply) };
}

function read(call: NetworkCall): Operation[] {
  const url = new URL(call.url);
  const [path, json, reply] = [pathOf(url), parseJson(call.body), parseJson(call.reply)];
  const replyAt = (at: number): unknown => (Array.isArray(reply) ? reply[at] : reply);
  if (url.searchParams.get('batch') === '1') {
    // tRPC names the procedures in the path, and numbers their inputs.
    const base = path.slice(0, path.lastIndexOf('/') + 1);
    return path
      .slice(base.length)
      .split(',')
      .map((name, at) => {
        const error = memberOf(replyAt(at), 'error');
        const status = error ? jsonFields(error).find((field) => field.name.endsWith('httpStatus'))?.value : undefined;
        const operation = operationOf(call, url, base + name, memberOf(json, String(at)) ?? {}, undefined);
        return { ...operation, isDeclined: Boolean(error), status: Number(status) || undefined };
      });
  }
  const isBatch =
    Array.isArray(json) && json.length > 0 && json.every((one) => graphqlIn(one) ?? memberOf(one, 'jsonrpc'));
  if (!isBatch) return [operationOf(call, url, path, json, reply)];
  return json.map((one, at) => {
    const id = memberOf(one, 'id');
    const own =
      Array.isArray(reply) && id !== undefined ? reply.find((each) => memberOf(each, 'id') === id) : undefined;
    return operationOf(call, url, path, one, own ?? replyAt(at));
  });
}

const known = new WeakMap<NetworkCall, { body?: string; reply?: string; operations: Operation[] }>();

/** A call is read again when its body or reply arrives, and keeps its reading when those make room for newer ones. */
export function operationsOf(call: NetworkCall): Operation[] {
  const cached = known.get(call);
  const hasNews = (['body', 'reply'] as const).some((part) => call[part] !== undefined && cached?.[part] === undefined);
  if (cached && !hasNews) return cached.operations;
  const operations = read(call);
  known.set(call, { body: call.body && '', reply: call.reply && '', operations });
  return operations;
}

export interface Sorted extends Operation {
  /** As in "POST /orders/7/cancel", with `*` for each id that the test has not named. */
  name: string;
  role: 'write' | 'read' | 'other';
  noise: Noise;
  values: CarriedValue[];
  /** Set if it goes to another site, and nothing shows that to be the app's own API. */
  unknownSite?: string;
}
