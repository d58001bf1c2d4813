// Serves a run as the folder that `qa-agent run` would have written, so the same report works on both.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RunResult } from '@qa-agent/proto';
import { writeHtmlReport } from '@qa-agent/report';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { extensionOf } from '../read-upload.ts';
import type { Serve } from '../serve.ts';
import { findRun } from './runs.ts';

const gone = 'there is no such artifact, or it has expired';
// Nothing that a browser would run: an artifact can come from a page or an upload.
const contentTypes = new Map([
  ['jpg', 'image/jpeg'],
  ['png', 'image/png'],
  ['gif', 'image/gif'],
  ['webp', 'image/webp'],
  ['mp4', 'video/mp4'],
  ['webm', 'video/webm'],
  ['json', 'application/json'],
]);

/** The writer leaves out the table of any tree that it cannot get, so only the one in `path` costs anything. */
async function reportFile(result: RunResult, store: ArtifactStore, path: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'qa-agent-report-'));
  const get = (wanted: string): Promise<Buffer> =>
    path.includes(wanted) ? store.get(wanted) : Promise.reject(new Error(gone));
  try {
    await writeHtmlReport(result, { folder, artifacts: { ...store, get } });
    return await readFile(join(folder, path), 'utf8').catch(() => refuse(404, gone));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function addEvidenceRoutes(serve: Serve, parts: Parts): void {
  const { runs, artifacts } = parts;

  async function artifact({ project, key: name }: { project: string; key: string }): Promise<Response> {
    const content = await artifacts
      .of(project)
      .get(name)
      .catch((error: Error) => (error.name === 'NoSuchKey' ? refuse(404, gone) : Promise.reject(error)));
    const type = contentTypes.get(extensionOf(name)) ?? 'text/plain; charset=utf-8';
    return new Response(new Uint8Array(content), {
      headers: { 'content-type': type, 'cache-control': 'private, max-age=86400, immutable' },
    });
  }

  serve('GET artifacts/{key}', async ({ params }) => artifact(params));

  serve('GET runs/{run}/artifacts/{key}', async ({ params }) => {
    await findRun(parts, params);
    return artifact(params);
  });

  serve('GET runs/{run}/report.html', async ({ params, query: { test } }, context) => {
    const result = await runs.result(await findRun(parts, params));
    if (test !== undefined) result.tests = result.tests.slice(test, test + 1);
    return context.html(await reportFile(result, artifacts.of(params.project), 'report.html'));
  });

  serve('GET runs/{run}/elements/{file}', async ({ params: { file, ...place } }, context) => {
    const result = await runs.result(await findRun(parts, place));
    const script = await reportFile(result, artifacts.of(place.project), `elements/${file}`);
    return context.body(script, 200, { 'content-type': 'text/javascript; charset=utf-8' });
  });
}
