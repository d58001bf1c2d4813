import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Server, Stored } from '../real-app.ts';

const examples = fileURLToPath(new URL('../../../node_modules/todomvc/examples', import.meta.url));
const types: Stored = { '.html': 'text/html; charset=utf-8', '.css': 'text/css', '.js': 'text/javascript' };

/** Each framework nests its todos in its own way. */
function todosIn(value: unknown): [string, string][] {
  if (typeof value !== 'object' || value === null) return [];
  const { title, completed, isCompleted } = value as Record<string, unknown>;
  if (typeof title === 'string') return [[title, completed || isCompleted ? 'done' : 'open']];
  return Object.values(value).flatMap(todosIn);
}

function parsed(text: string): unknown {
  return /^[[{]/.test(text) ? JSON.parse(text) : undefined;
}

/** Each framework's app is in a folder, such as /react/. Its todos are in the browser, which starts empty. */
export async function startTodoMvc(): Promise<Server> {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '/', 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    const file = await readFile(join(examples, path)).catch(() => undefined);
    response.writeHead(file ? 200 : 404, { 'content-type': types[extname(path)] ?? 'application/octet-stream' });
    response.end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    reset: async () => undefined,
    stored: async (localStorage) => Object.fromEntries(todosIn(Object.values(localStorage).map(parsed))),
    stop: async () => server.close().closeAllConnections(),
  };
}
