import { fromJson, type JsonValue } from '@bufbuild/protobuf';
import { ActionKind, FactKind, type Memory, MemorySchema, toStoredJson, WriteOutcome } from '@qa-agent/proto';

const newestFormat = 2;

export class UnreadableMemory extends Error {
  override name = 'UnreadableMemory';
}

/** With the lowest format that holds it, so that a release which knows no contracts refuses only what has some. */
export function stamped(memory: Memory): Memory {
  return { ...memory, version: memory.contracts.length > 0 ? 2 : 1 };
}

export function formatMemory(memory: Memory): string {
  return `${toStoredJson(MemorySchema, stamped(memory), { prettySpaces: 2 })}\n`;
}

const isKnown = (names: Record<number, string>, value: number | undefined): boolean => Boolean(value && names[value]);

function refuseUnknownValues({ steps, contracts }: Memory): void {
  for (const { step, path, proof } of steps) {
    if (path.some(({ action }) => !isKnown(ActionKind, action?.kind)))
      throw new Error(`"${step}" has an unknown action`);
    if (proof?.facts.some(({ kind }) => !isKnown(FactKind, kind))) throw new Error(`"${step}" has an unknown fact`);
  }
  for (const { step, actions, facts } of contracts.flatMap((test) => test.steps)) {
    if (actions.some(({ writes }) => writes.some(({ outcome }) => !isKnown(WriteOutcome, outcome))))
      throw new Error(`the contract of "${step}" has a write with an unknown outcome`);
    if (facts.some(({ fact }) => fact && !isKnown(FactKind, fact.kind)))
      throw new Error(`the contract of "${step}" has an unknown fact`);
  }
}

/** For every store. Throws an error whose message is the cause alone. */
export function memoryFromJson(json: JsonValue): Memory {
  const stated = json && typeof json === 'object' && 'version' in json ? json.version : undefined;
  if (typeof stated === 'number' && stated > newestFormat)
    throw new Error(`it has format ${stated}, and this qa-agent reads up to ${newestFormat}; upgrade qa-agent`);
  if (stated !== 1 && stated !== 2) throw new Error('it states no known format version');
  const memory = fromJson(MemorySchema, json);
  refuseUnknownValues(memory);
  return memory;
}

function parse(text: string): Memory {
  if (/^(<{7}|>{7}) /m.test(text)) throw new Error('it has a merge conflict; keep either side');
  return memoryFromJson(JSON.parse(text));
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
