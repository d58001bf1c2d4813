// Mounts the contract's routes: checks the caller and the input, and describes each route in /openapi.json.
import type { OpenAPIHono, RouteConfig } from '@hono/zod-openapi';
import { methodAndPath, type PathNames } from '@qa-agent/api';
import {
  type Answer,
  type Answering,
  megabyte,
  pathFormats,
  type Route,
  type RouteName,
  type Routes,
  routes,
} from '@qa-agent/api/contract';
import type { Context } from 'hono';
import * as z from 'zod';
import { checkedChange } from './changes/checked-change.ts';
import { type Read, subjects } from './changes/subjects.ts';
import { atMost, checkRole } from './http.ts';
import type { Parts } from './parts.ts';
import { checkHost } from './routes/pool-answers.ts';

type Checked<Route, Part extends string> = Route extends Record<Part, infer Format> ? z.output<Format> : never;
type Reply<Content> = [Content] extends [undefined] ? Promise<void> : Promise<Content>;

interface Asked<Name extends RouteName> {
  params: Record<PathNames<Name> | (Name extends `${string} /${string}` ? never : 'project'), string>;
  query: Checked<Routes[Name], 'query'>;
  headers: Checked<Routes[Name], 'headers'>;
  body: Checked<Routes[Name], 'body'>;
}

export type Serve = <Name extends RouteName>(
  name: Name,
  handle: NoInfer<(asked: Asked<Name>, context: Context) => Reply<Answer<Name>>>,
) => void;

const asJson = (schema: z.ZodType): Record<string, { schema: z.ZodType }> => ({ 'application/json': { schema } });
const fieldProblem = z.object({ field: z.string(), problem: z.string() });
const refusal = {
  description: 'A refusal.',
  content: asJson(z.object({ error: z.string(), fields: z.array(fieldProblem).optional() })),
};

function described({ status, description, format }: Answering): RouteConfig['responses'] {
  return { [status]: { description, content: format && asJson(format) } };
}

function configOf(name: RouteName, parts: Parts): RouteConfig {
  const route: Route = routes[name];
  const { summary, needs, query, headers, body, bodyIsOptional, bodyBytes = megabyte, answer, otherwise } = route;
  const [method, path] = methodAndPath(name);
  const formats = { ...pathFormats, ...route.params };
  const params = [...path.matchAll(/\{(\w+)\}/g)].map(([, key = '']) => [key, formats[key]]);
  const checks = needs === 'nothing' ? [] : [needs === 'host' ? checkHost(parts) : checkRole(parts.access, needs)];
  return {
    method: method.toLowerCase() as RouteConfig['method'],
    path,
    summary,
    hide: !summary,
    ...(needs !== 'nothing' && {
      security: [{ token: [] }],
      description: needs === 'host' ? "Needs a host's own token." : `Needs the role ${needs}.`,
    }),
    // The caller is checked before any of the body is read.
    middleware: [...checks, atMost(bodyBytes)],
    request: {
      params: z.object(Object.fromEntries(params)),
      query,
      headers,
      body: body && { required: !bodyIsOptional, content: asJson(body) },
    },
    responses: { ...described(answer), ...(otherwise && described(otherwise)), default: refusal },
  };
}

export function serveOn(app: OpenAPIHono, parts: Parts): Serve {
  const handlers = new Map<RouteName, (asked: never, context: Context) => Promise<unknown>>();
  const readerFor = (params: object, context: Context): Read =>
    ((name: RouteName, query = {}) =>
      handlers.get(name)?.({ params, query: (routes[name] as Route).query?.parse(query) } as never, context)) as Read;

  return (name, handle) => {
    const [{ answer, otherwise }, subject] = [routes[name] as Route, subjects[name]];
    handlers.set(name, handle);
    app.openapi(configOf(name, parts), async (context: Context): Promise<Response> => {
      const valid = (part: string): never => context.req.valid(part as never);
      const asked = { params: valid('param'), query: valid('query'), headers: valid('header'), body: valid('json') };
      const make = (): Promise<unknown> => handle(asked, context);
      const read = readerFor(asked.params, context);
      const reply = await (subject ? checkedChange(parts, context, { ...asked, subject, read, make }) : make());
      if (answer.raw) return reply as Response;
      const { status } = otherwise?.format?.safeParse(reply).success ? otherwise : answer;
      return status === 204 ? context.body(null, status) : context.json(reply as object, status);
    });
  };
}
