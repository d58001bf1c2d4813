import { create } from '@bufbuild/protobuf';
import { encode } from '@qa-agent/api';
import { originPattern, relativePath } from '@qa-agent/api/contract';
import { editSuite, Gates } from '@qa-agent/platform/database';
import { BundleUploadSchema, type SuiteSettings, SuiteSettingsSchema } from '@qa-agent/proto';
import { noteActivity, readMessage, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { readUpload } from '../read-upload.ts';
import type { Serve } from '../serve.ts';
import { startRun } from '../start-run.ts';
import { idempotencyKey } from './runs.ts';

export async function findSuite(
  { suites }: Parts,
  { project, suite }: { project: string; suite: string },
): Promise<SuiteSettings> {
  return (await suites.settings(project)).get(suite) ?? refuse(404, 'there is no such suite');
}

function readSettings(json: unknown): SuiteSettings {
  const settings = readMessage(SuiteSettingsSchema, json);
  const { concurrency, everySeconds, cron, previewOrigins, maxTokens, maxUsd, selection } = settings;
  if (!(maxTokens >= 0 && maxUsd >= 0 && Number.isFinite(maxUsd)))
    refuse(400, 'a cap on model spend must be 0 or more');
  if (selection && !selection.paths.every((path) => relativePath.safeParse(path).success))
    refuse(400, 'a selected path must be inside the project, with forward slashes and none at its end');
  if (concurrency < 0 || concurrency > 200) refuse(400, 'concurrency may be 200 at most');
  if (everySeconds < 0 || (everySeconds && cron))
    refuse(400, 'give an interval above 0 or a cron expression, and not both');
  if (!previewOrigins.every((origin) => originPattern.test(origin)))
    refuse(400, 'a preview origin must be such as https://*.preview.example.com');
  return settings;
}

export function addSuiteRoutes(serve: Serve, parts: Parts): void {
  const { database, suites, orchestrator } = parts;
  serve('GET suites', async ({ params: { project } }) => {
    const all = [...(await suites.settings(project))];
    return {
      suites: Object.fromEntries(all.map(([name, settings]) => [name, encode(SuiteSettingsSchema, settings)])),
    };
  });

  serve('PUT suites/{suite}', async ({ params: { project, suite }, body: json }, context) => {
    noteActivity(context, json.upload ? 'pushed the suite' : 'set the suite', suite);
    const settings = readSettings(json.settings);
    if (json.upload && settings.selection) refuse(400, 'give an upload or a selection, and not both');
    const given = settings.selection ? create(BundleUploadSchema) : json.upload && readUpload(json.upload);
    const upload = given ?? (await suites.upload(project, suite));
    if (!upload || !(upload.bundle || settings.selection)) refuse(400, 'the suite needs an upload or a selection');
    await editSuite(database, { project, suite }, async (locked) => {
      // The schedule goes first, since only Temporal can tell whether it is valid.
      await orchestrator.schedule(project, suite, settings);
      await locked.save(project, suite, settings, upload);
    });
  });

  serve('DELETE suites/{suite}', async ({ params: { project, suite } }, context) => {
    noteActivity(context, 'removed the suite', suite);
    const gates = [...(await new Gates(database, project).all())].filter(([, rule]) => rule.suites.includes(suite));
    const names = gates.map(([name]) => name).join(', ');
    if (names) refuse(409, `a gate runs this suite, and would block every deploy. First change or remove: ${names}`);
    const wasThere = await editSuite(database, { project, suite }, async (locked) => {
      await orchestrator.schedule(project, suite);
      return locked.remove(project, suite);
    });
    if (!wasThere) refuse(404, 'there is no such suite');
  });

  serve('POST suites/{suite}/runs', async ({ params, query, headers }) => {
    const { concurrency, frozen } = await findSuite(parts, params);
    const occasion = ['api', idempotencyKey(headers)];
    return startRun(parts, occasion, {
      ...params,
      ...query,
      concurrency,
      frozen,
      trigger: 'api',
    });
  });
}
