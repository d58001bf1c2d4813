// What a project has learned: its memory, its bugs and the maps of its apps.
import type { JsonValue } from '@bufbuild/protobuf';
import { encode } from '@qa-agent/api';
import { createDatabaseMemory, listBugs, listMaps } from '@qa-agent/platform/database';
import { AppMapsSchema, BugRecordSchema, type Memory, MemorySchema } from '@qa-agent/proto';
import { memoryFromJson } from '@qa-agent/storage/memory';
import { refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { keepingRejections } from '../rejected-heals.ts';
import type { Serve } from '../serve.ts';

function readMemory(json: unknown): Memory {
  try {
    return memoryFromJson(json as JsonValue);
  } catch (error) {
    refuse(400, `the server cannot read this memory: ${(error as Error).message.slice(0, 300)}`);
  }
}

export function addKnowledgeRoutes(serve: Serve, { database }: Parts): void {
  serve('GET memory', async ({ params: { project } }) => {
    const all = await createDatabaseMemory(database, project).list();
    return {
      memories: all.flatMap(({ memory, revision }) =>
        memory ? { revision, memory: encode(MemorySchema, memory) } : [],
      ),
    };
  });

  serve('PUT memory', async ({ params: { project }, body: { memory: json, revision } }) => {
    const memory = readMemory(json);
    if (!memory.key) refuse(400, 'a memory needs a key');
    const store = createDatabaseMemory(database, project);
    const stored = await store.load(memory.key);
    // With no revision it is another target's.
    const isSaved = await store.save(keepingRejections(stored.revision ? stored.memory : undefined, memory), revision);
    if (!isSaved) refuse(409, 'a run has changed this memory meanwhile; try again');
  });
  serve('GET maps', async ({ params: { project } }) =>
    encode(AppMapsSchema, { maps: await listMaps(database, project, 10) }),
  );
  serve('GET bugs', async ({ params: { project } }) => {
    const records = await listBugs(database, project, 200);
    return { bugs: records.map((record) => encode(BugRecordSchema, record)) };
  });
}
