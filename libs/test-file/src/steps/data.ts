import { parse } from 'yaml';
import { z } from 'zod';
import { headerName, named, text, variableName, within, words } from '../fields.ts';
import type { ProblemList } from '../problems.ts';
import { hasScheme } from '../urls.ts';
import type { Source } from '../yaml/source.ts';
import { type StepKind, stepKind } from './step-kind.ts';

const requestLine = text.trim().transform((line, context) => {
  const [, method = '', url = ''] = /^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS) +(\S.*)$/i.exec(line) ?? [];
  if (!url) context.addIssue('must be a method and a URL, such as POST /api/reset');
  else if (hasScheme(url) && !/^https?:\/\//i.test(url))
    context.addIssue('needs a path, or a URL that starts with http:// or https://');
  return { method: method.toUpperCase(), url };
});

/** The one place where unquoted text has a type: the one that YAML's core schema gives it. */
function toJson(source: Source, problems: ProblemList): string {
  if (Array.isArray(source.content)) return `[${source.items.map((item) => toJson(item, problems)).join(',')}]`;
  if (!source.scalar) {
    return `{${source.entries.map(([key, value]) => `${JSON.stringify(key)}:${toJson(value, problems)}`).join(',')}}`;
  }
  const { text, bare } = source.scalar;
  // Only a single word can be other than a string, and a longer text could be taken for YAML of its own.
  if (!bare || !/^([-+]?[\w.][\w.+-]*|~|)$/.test(text) || text === '...') return JSON.stringify(text);
  const value: unknown = parse(text, { schema: 'core', intAsBigInt: true });
  if (typeof value === 'number' && !Number.isFinite(value)) {
    problems.add(source.place, 'JSON has no such number; put it in quotes to send it as text');
  }
  return typeof value === 'bigint' ? String(value) : JSON.stringify(value);
}

export const dataKinds: StepKind[] = [
  stepKind(
    { read: words, as: variableName, in: within },
    (step) => ({ case: 'read', value: { element: { label: step.read, within: step.in }, variable: step.as } }),
    { exact: false },
  ),
  stepKind(
    {
      request: requestLine.describe('A method and a URL, such as POST /api/reset.'),
      headers: named(headerName, text).optional(),
      json: z.unknown().optional(),
      body: text.optional(),
      save: named(variableName, words)
        .optional()
        .describe('Variable names, each with a dotted path into the JSON reply.'),
    },
    ({ request, headers = {}, body, save }, { source, script, refuse }) => {
      const json = source.get('json');
      if (json && body !== undefined) return refuse('body', 'a request takes "json" or "body", not both');
      if ((json || body) && ['GET', 'HEAD'].includes(request.method)) {
        return refuse(json ? 'json' : 'body', `a ${request.method} request cannot have a body`);
      }
      const typed = Object.keys(headers).some((name) => name.toLowerCase() === 'content-type');
      return {
        case: 'request',
        value: {
          ...request,
          headers: json && !typed ? { ...headers, 'content-type': 'application/json' } : headers,
          body: json ? toJson(json, script.project.problems) : body,
          save,
          json: json !== undefined,
        },
      };
    },
    { exact: false },
  ),
];
