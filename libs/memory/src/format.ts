import { fromJson, type JsonValue, toJsonString } from '@bufbuild/protobuf';
import { ActionKind, FactKind, type Memory, MemorySchema } from '@qa-agent/proto';

const version = 1;

export class UnreadableMemory extends Error {
  override name = 'UnreadableMemory';
}

export function formatMemory(memory: Memory): string {
  return `${toJsonString(MemorySchema, { ...memory, version }, { prettySpaces: 2 })}\n`;
}

function parse(text: string): Memory {
  if (/^(<{7}|>{7}) /m.test(text)) throw new Error('it has a merge conflict; keep either side');
  const json: JsonValue = JSON.parse(text);
  const stated = json && typeof json === 'object' && 'version' in json ? json.version : undefined;
  if (typeof stated === 'number' && stated > version)
    throw new Error(`it has format ${stated}, and this qa-agent reads ${version}; upgrade qa-agent`);
  if (stated !== version) throw new Error('it states no known format version');
  const memory = fromJson(MemorySchema, json);
  for (const { step, path, proof } of memory.steps) {
    if (path.some(({ action }) => !action?.kind || !ActionKind[action.kind]))
      throw new Error(`"${step}" has an unknown action`);
    if (proof?.facts.some(({ kind }) => !kind || !FactKind[kind])) throw new Error(`"${step}" has an unknown fact`);
  }
  return memory;
}

export function parseMemory(bytes: Uint8Array, name: string): Memory {
  try {
    return parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new UnreadableMemory(
      `the memory file ${name} cannot be read: ${why}. Mend it, or delete it to learn the test again`,
      { cause },
    );
  }
}
