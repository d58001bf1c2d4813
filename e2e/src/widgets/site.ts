// Serves each library's page on loopback, and keeps what each page says that its state is.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { repository } from '../harness/repository.ts';
import { data, type Library } from './cases.ts';
import dependencies from './libraries.json' with { type: 'json' };

export interface WidgetSite {
  url: string;
  /** By the `case` in a page's address. */
  states: Map<string, string>;
  close(): void;
}

async function installLibraries(): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(dependencies)).digest('hex').slice(0, 8);
  const folder = join(repository, '.programs/apps', `widgets-${hash}`);
  if (existsSync(join(folder, '.installed'))) return folder;
  console.error(`Installing the component libraries into ${folder}`);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }));
  const options = '--ignore-scripts --no-audit --no-fund --legacy-peer-deps'.split(' ');
  await promisify(execFile)('npm', ['install', ...options], { cwd: folder });
  await writeFile(join(folder, '.installed'), '');
  return folder;
}

const shell = (
  page: string,
): string => `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/${page}.css">
<p style="margin: 16px"><button onclick="fetch('/state' + location.search, { method: 'POST', body: window.state }).then(() => this.after('Sent'))">Send</button></p>
<div id="root" style="display: block; width: 500px; margin: 24px"></div>
<script>window.data = ${JSON.stringify(data)}</script><script type="module" src="/${page}.js"></script>`;

export async function serveWidgets(libraries: Library[]): Promise<WidgetSite> {
  const folder = await installLibraries();
  // Beside the libraries, so that no import finds this project's own React.
  await cp(join(repository, 'e2e/src/widgets/pages'), join(folder, 'pages'), { recursive: true });
  const { outputFiles } = await build({
    entryPoints: libraries.map(({ page }) => join(folder, 'pages', page)),
    bundle: true,
    write: false,
    outdir: '/',
    format: 'esm',
    jsx: 'automatic',
    logLevel: 'error',
    absWorkingDir: folder,
    tsconfigRaw: {},
    conditions: ['module', 'style'],
    alias: { vue: 'vue/dist/vue.esm-bundler.js' },
    external: ['chart.js/auto'],
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  const states = new Map<string, string>();
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
    if (pathname === '/state') states.set(searchParams.get('case') ?? '', await text(request));
    const [, name = '', extension] = /^\/([^.]*)\.?(.*)$/.exec(pathname) ?? [];
    response.setHeader('content-type', `text/${extension === 'js' ? 'javascript' : extension || 'html'}`);
    if (extension) response.end(outputFiles.find(({ path }) => path === pathname)?.contents);
    else response.end(pathname === '/state' ? '' : shell(name));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, states, close: () => server.close() };
}
