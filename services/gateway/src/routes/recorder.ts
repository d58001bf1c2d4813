import { fromJson } from '@bufbuild/protobuf';
import type { OpenAPIHono } from '@hono/zod-openapi';
import { ApproveDraftResponseSchema, StudioService } from '@qa-agent/proto';
import { callStudio, Refusal } from '@qa-agent/recorder';
import { answers, callerOf, inProject, jsonBody, message, needs, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { projectStudios } from '../recorder/project-studio.ts';

/** One route for each method in studio.proto. */
export function addRecorderRoutes(app: OpenAPIHono, parts: Parts): void {
  const studioOf = projectStudios(parts);
  for (const { localName, name, input, output } of StudioService.methods) {
    app.openapi(
      {
        method: 'post',
        path: `/v1/projects/{project}/recorder/${localName}`,
        summary: `Recorder: ${name}`,
        ...needs(parts.access, 'author'),
        request: { params: inProject, body: jsonBody(message(input)) },
        responses: answers('Done.', message(output)),
      },
      async (context) => {
        const { project } = context.req.valid('param');
        const studio = studioOf(project, callerOf(context).name);
        const call = { signal: context.req.raw.signal, project };
        const reply = await callStudio(studio, localName, JSON.stringify(context.req.valid('json')), call).catch(
          (error: unknown) => (error instanceof Refusal ? refuse(error.status, error.message) : Promise.reject(error)),
        );
        if (output === ApproveDraftResponseSchema)
          noteActivity(
            context,
            'approved the test',
            fromJson(ApproveDraftResponseSchema, reply).draft?.plan?.name ?? '',
          );
        return context.json(reply as object);
      },
    );
  }
}
