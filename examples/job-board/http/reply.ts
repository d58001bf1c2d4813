import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

export function content(type: string, body: string, status: number = 200): Reply {
  return { status, headers: { 'content-type': `${type}; charset=utf-8` }, body };
}

export function html(page: ReactElement, status: number = 200): Reply {
  return content('text/html', `<!doctype html>${renderToStaticMarkup(page)}`, status);
}

export function json(value: object): Reply {
  return content('application/json', JSON.stringify(value));
}

export function redirect(location: string, headers: Record<string, string> = {}): Reply {
  return { status: 303, headers: { location, ...headers }, body: '' };
}
