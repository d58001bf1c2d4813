import { fromJson } from '@bufbuild/protobuf';
import type { StudioRoute } from '@qa-agent/api';
import { ApproveDraftResponseSchema, StudioService } from '@qa-agent/proto';
import { callStudio, Refusal } from '@qa-agent/recorder';
import { callerOf, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { projectStudios } from '../recorder/project-studio.ts';
import type { Serve } from '../serve.ts';

/** One route for each method in studio.proto. */
export function addRecorderRoutes(serve: Serve, parts: Parts): void {
  const studioOf = projectStudios(parts);
  for (const { localName, output } of StudioService.methods) {
    serve(`POST recorder/${localName}` as StudioRoute, async ({ params: { project }, body }, context) => {
      const studio = studioOf(project, callerOf(context).name);
      const call = { signal: context.req.raw.signal, project };
      const reply = await callStudio(studio, localName, JSON.stringify(body), call).catch((error: unknown) =>
        error instanceof Refusal ? refuse(error.status, error.message) : Promise.reject(error),
      );
      if (output === ApproveDraftResponseSchema) {
        const { plan, id } = fromJson(ApproveDraftResponseSchema, reply).draft ?? {};
        noteActivity(context, 'approved the test', `${plan?.name} (recording ${id})`, 'once');
      }
      if (localName === 'discardDraft') noteActivity(context, 'discarded the recording', (body as { id: string }).id);
      return reply;
    });
  }
}
