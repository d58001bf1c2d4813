// Serves the console's bundle, which the build puts beside the services.
import { readFile } from 'node:fs/promises';
import type { OpenAPIHono } from '@hono/zod-openapi';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { refuse } from '../http.ts';

const folder = new URL('../console/', import.meta.url);

// The console shows text from apps under test, so nothing inline may run.
const policy = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="9" fill="#2757d6"/><g fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"><circle cx="15.500" cy="15.500" r="8"/><path d="m12 15.700 2.600 2.600 4.500-5M21.500 21.500l3.500 3.500"/></g></svg>`;

const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>QA Agent</title>
<link rel="icon" href="/assets/icon.svg">
<link rel="stylesheet" href="/assets/console.css">
<script type="module" src="/assets/console.js"></script>
</head>
<body><div id="console"></div><noscript>The console needs JavaScript.</noscript></body>
</html>
`;

export function addConsolePages(app: OpenAPIHono): void {
  app.get('/', (context) => context.redirect('/console/'));
  app.get('/console/*', (context) => context.html(page, 200, { 'content-security-policy': policy }));
  app.use('/assets/*', compress(), etag());
  app.get('/assets/icon.svg', (context) => context.body(icon, 200, { 'content-type': 'image/svg+xml' }));
  app.get('/assets/:file{[\\w-]+\\.(?:js|css)}', async (context) => {
    const file = context.req.param('file');
    const content = await readFile(new URL(file, folder), 'utf8').catch(() => refuse(404, 'there is no such file'));
    const type = file.endsWith('.css') ? 'text/css' : 'text/javascript';
    return context.body(content, 200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-cache' });
  });
}
