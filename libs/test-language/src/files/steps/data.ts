import type { DataRequest } from '@qa-agent/proto';
import { parse } from 'yaml';
import * as z from 'zod';
import { duration, headerName, named, text, variableName, words } from '../fields.ts';
import type { ProblemList } from '../problems.ts';
import { hasScheme } from '../urls.ts';
import type { Source } from '../yaml/source.ts';
import { element, naming, nth, place } from './elements.ts';
import { type StepContext, type StepKind, stepKind } from './step-kind.ts';

export const requestLine = text.trim().transform((line, context) => {
  const [, method = '', url = ''] = /^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS) +(\S.*)$/i.exec(line) ?? [];
  if (!url) context.addIssue('must be a method and a URL, such as POST /api/reset');
  else if (hasScheme(url) && !/^https?:\/\//i.test(url))
    context.addIssue('needs a path, or a URL that starts with http:// or https://');
  return { method: method.toUpperCase(), url };
});

/** The one place where unquoted text has a type: the one that YAML's core schema gives it. */
export function toJson(source: Source, problems: ProblemList, fill: (text: string) => string = String): string {
  if (Array.isArray(source.content)) return `[${source.items.map((item) => toJson(item, problems, fill)).join(',')}]`;
  if (!source.scalar) {
    return `{${source.entries.map(([key, value]) => `${JSON.stringify(key)}:${toJson(value, problems, fill)}`).join(',')}}`;
  }
  const { text, bare } = source.scalar;
  // Only a single word can be other than a string, and a longer text could be taken for YAML of its own.
  if (!bare || !/^([-+]?[\w.][\w.+-]*|~|)$/.test(text) || text === '...') return JSON.stringify(fill(text));
  const value: unknown = parse(text, { schema: 'core', intAsBigInt: true });
  if (typeof value === 'number' && !Number.isFinite(value)) {
    problems.add(source.place, 'JSON has no such number; put it in quotes to send it as text');
  }
  return typeof value === 'bigint' ? String(value) : JSON.stringify(value);
}

export const httpFields = {
  headers: named(headerName, text).optional(),
  json: z.unknown().optional(),
  body: text.optional(),
};

export function withJsonType(headers: Record<string, string>): Record<string, string> {
  const typed = Object.keys(headers).some((name) => name.toLowerCase() === 'content-type');
  return typed ? headers : { ...headers, 'content-type': 'application/json' };
}

/** The headers and body of a request or a mocked reply. */
function contentOf(
  step: { headers?: Record<string, string>; body?: string },
  { source, script, refuse }: StepContext,
): Pick<DataRequest, 'headers' | 'body' | 'json'> | undefined {
  const { headers = {}, body = '' } = step;
  const json = source.get('json');
  if (!json) return { headers, body, json: false };
  if (step.body !== undefined) return refuse('body', 'a request takes "json" or "body", not both');
  return { headers: withJsonType(headers), body: toJson(json, script.project.problems), json: true };
}

export function readRequest(
  line: { method: string; url: string },
  step: { headers?: Record<string, string>; body?: string },
  context: StepContext,
): Pick<DataRequest, 'method' | 'url' | 'headers' | 'body' | 'json'> | undefined {
  const content = contentOf(step, context);
  if (content?.body && ['GET', 'HEAD'].includes(line.method))
    return context.refuse(content.json ? 'json' : 'body', `a ${line.method} request cannot have a body`);
  return content && { ...line, ...content };
}

const status = text.refine((value) => /^[2-5]\d\d$/.test(value), 'must be a status from 200 to 599').transform(Number);

export const dataKinds: StepKind[] = [
  stepKind(
    { read: element, as: variableName, in: place, nth },
    (step) => ({ case: 'read', value: { element: naming(step.read, step), variable: step.as } }),
    { exact: false },
  ),
  stepKind(
    {
      request: requestLine.describe('A method and a URL, such as POST /api/reset.'),
      ...httpFields,
      save: named(variableName, words)
        .optional()
        .describe('Variable names, each with a dotted path into the JSON reply.'),
    },
    (step, context) => {
      const request = readRequest(step.request, step, context);
      return request && { case: 'request', value: { ...request, save: step.save } };
    },
    { exact: false },
  ),
  stepKind(
    {
      mock: requestLine
        .refine(({ url }) => /^(\/|https?:)/i.test(url), 'needs a path that starts with "/", or a URL')
        .describe('A method and a path or URL, in which * stands for any text.'),
      status: status.optional(),
      ...httpFields,
      delay: duration.optional(),
    },
    (step, context) => {
      const content = contentOf(step, context);
      return (
        content && {
          case: 'mock',
          value: { ...step.mock, ...content, status: step.status ?? 200, delayMs: step.delay },
        }
      );
    },
    { exact: false },
  ),
  stepKind(
    {
      download: words.describe('The name of a file that the app must have handed over; * stands for any text.'),
      contains: words.optional(),
    },
    (step) => ({ case: 'download', value: { name: step.download, contains: step.contains } }),
    { exact: false },
  ),
];
