import { create, toJson } from '@bufbuild/protobuf';
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { BundleUploadSchema, type SuiteSettings, SuiteSettingsSchema } from '@qa-agent/proto';
import { answers, inProject, inSuite, jsonBody, message, needs, readMessage, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { originPattern } from '../preview-origins.ts';
import { readUpload, uploadBytes } from '../read-upload.ts';
import { runView, startRun } from '../start-run.ts';
import { relativePath } from '../stored-tests/formats.ts';
import { build, idempotencyKey, idempotent } from './runs.ts';

const suitesPath = '/v1/projects/{project}/suites';
export const suitePath = `${suitesPath}/{suite}`;

export async function findSuite(
  { suites }: Parts,
  { project, suite }: z.infer<typeof inSuite>,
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

export function addSuiteRoutes(app: OpenAPIHono, parts: Parts): void {
  const { access, suites, orchestrator } = parts;

  const listed = z.object({ suites: z.record(z.string(), message(SuiteSettingsSchema)) });
  app.openapi(
    {
      method: 'get',
      path: suitesPath,
      summary: 'List suites',
      ...needs(access, 'viewer'),
      request: { params: inProject },
      responses: answers('Their settings, by name.', listed),
    },
    async (context) => {
      const all = [...(await suites.settings(context.req.valid('param').project))];
      return context.json({
        suites: Object.fromEntries(
          all.map(([name, settings]) => [name, toJson(SuiteSettingsSchema, settings) as object]),
        ),
      });
    },
  );

  const body = jsonBody(
    z.strictObject({
      upload: message(BundleUploadSchema)
        .optional()
        .describe('Leave it out to select stored tests, or to change only the settings.'),
      settings: message(SuiteSettingsSchema),
    }),
  );
  app.openapi(
    {
      method: 'put',
      path: suitePath,
      summary: 'Store a suite, and set its schedule',
      ...needs(access, 'admin', uploadBytes),
      request: { params: inSuite, body },
      responses: answers('Stored.', undefined, 204),
    },
    async (context) => {
      const [{ project, suite }, json] = [context.req.valid('param'), context.req.valid('json')];
      const settings = readSettings(json.settings);
      if (json.upload && settings.selection) refuse(400, 'give an upload or a selection, and not both');
      const given = settings.selection ? create(BundleUploadSchema) : json.upload && readUpload(json.upload);
      const upload = given ?? (await suites.upload(project, suite));
      if (!upload || !(upload.bundle || settings.selection)) refuse(400, 'the suite needs an upload or a selection');
      // The schedule goes first, since only Temporal can tell whether it is valid.
      await orchestrator.schedule(project, suite, settings);
      await suites.save(project, suite, settings, upload);
      return context.body(null, 204);
    },
  );

  app.openapi(
    {
      method: 'delete',
      path: suitePath,
      summary: 'Remove a suite and its schedule',
      ...needs(access, 'admin'),
      request: { params: inSuite },
      responses: answers('Removed.', undefined, 204),
    },
    async (context) => {
      const { project, suite } = context.req.valid('param');
      await orchestrator.schedule(project, suite);
      return (await suites.remove(project, suite)) ? context.body(null, 204) : refuse(404, 'there is no such suite');
    },
  );

  app.openapi(
    {
      method: 'post',
      path: `${suitePath}/runs`,
      summary: 'Run a suite now',
      ...needs(access, 'runner'),
      request: { params: inSuite, headers: idempotent, query: z.object({ build }) },
      responses: answers('The run.', runView, 202),
    },
    async (context) => {
      const params = context.req.valid('param');
      const { concurrency, frozen } = await findSuite(parts, params);
      const occasion = ['api', idempotencyKey(context.req.valid('header'))];
      return context.json(
        await startRun(parts, occasion, {
          ...params,
          ...context.req.valid('query'),
          concurrency,
          frozen,
          trigger: 'api',
        }),
        202,
      );
    },
  );
}
