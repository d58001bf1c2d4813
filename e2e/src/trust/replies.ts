// What servers and gateways answer when they do not serve the app.
import { STATUS_CODES } from 'node:http';
import type { Exchange, Reply } from './proxy.ts';

export function page(status: number, title: string, body: string): Reply {
  const text = `<!doctype html><html><head><title>${title}</title></head><body>${body}</body></html>`;
  return { status, headers: { 'content-type': 'text/html; charset=utf-8' }, text };
}

export function refusal(status: number, { role }: Exchange): Reply {
  const message = STATUS_CODES[status];
  if (role === 'page') return page(status, `${status} ${message}`, `<h1>${status} ${message}</h1><hr>nginx`);
  return { status, headers: { 'content-type': 'application/json' }, text: JSON.stringify({ message }) };
}

export const statusInWords = (status: number): string => (status === 0 ? 'a dropped connection' : String(status));
