// What a project has learned: its memory and its bugs.
import { type JsonValue, toJson } from '@bufbuild/protobuf';
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { createDatabaseMemory, listBugs } from '@qa-agent/platform/database';
import { BugRecordSchema, type Memory, MemorySchema } from '@qa-agent/proto';
import { memoryFromJson } from '@qa-agent/storage/memory';
import { answers, inProject, jsonBody, megabyte, message, needs, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';

const memoryPath = '/v1/projects/{project}/memory';
const stored = z.strictObject({
  memory: message(MemorySchema),
  revision: z.string().describe('What is stored must still be at this revision. Empty if there is none yet.'),
});

function readMemory(json: unknown): Memory {
  try {
    return memoryFromJson(json as JsonValue);
  } catch (error) {
    refuse(400, `the server cannot read this memory: ${(error as Error).message.slice(0, 300)}`);
  }
}

export function addKnowledgeRoutes(app: OpenAPIHono, { access, database }: Parts): void {
  const reading = { method: 'get', ...needs(access, 'viewer'), request: { params: inProject } } as const;

  app.openapi(
    {
      ...reading,
      path: memoryPath,
      summary: "Get a project's memory",
      responses: answers('Every memory.', z.object({ memories: z.array(stored) })),
    },
    async (context) => {
      const all = await createDatabaseMemory(database, context.req.valid('param').project).list();
      return context.json({
        memories: all.map(({ memory, revision }) => ({
          revision,
          memory: memory && (toJson(MemorySchema, memory) as object),
        })),
      });
    },
  );

  app.openapi(
    {
      method: 'put',
      path: memoryPath,
      summary: "Store one test's or skill's memory",
      ...needs(access, 'runner', 2 * megabyte),
      request: { params: inProject, body: jsonBody(stored) },
      responses: answers('Stored. A memory with neither steps nor contracts is removed.', undefined, 204),
    },
    async (context) => {
      const { memory: json, revision } = context.req.valid('json');
      const memory = readMemory(json);
      if (!memory.key) refuse(400, 'a memory needs a key');
      const isSaved = await createDatabaseMemory(database, context.req.valid('param').project).save(memory, revision);
      return isSaved ? context.body(null, 204) : refuse(409, 'a run has changed this memory meanwhile; try again');
    },
  );

  const bugs = z.object({ bugs: z.array(message(BugRecordSchema)) });
  app.openapi(
    {
      ...reading,
      path: '/v1/projects/{project}/bugs',
      summary: 'List the 200 bugs seen last',
      responses: answers('The bugs.', bugs),
    },
    async (context) => {
      const records = await listBugs(database, context.req.valid('param').project, 200);
      return context.json({ bugs: records.map((record) => toJson(BugRecordSchema, record) as object) });
    },
  );
}
