// The sandbox's process. It runs one check.
import variant from '@jitl/quickjs-singlefile-cjs-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { source as guest } from '../../../../gen/guest-script.ts';
import {
  type Asked,
  type FromChild,
  memoryMegabytes,
  outOfMemory,
  pack,
  type Ruling,
  type Task,
  type ToChild,
  tooSlow,
  unpack,
} from '../protocol.ts';
import { hostCalls } from './host-calls.ts';

const pagesInMegabyte = 16;
const stackBytes = 400_000;

const send = (message: FromChild): unknown => process.send?.(message);
const rule = ({ answer, message }: Ruling): unknown =>
  send({ ruling: { answer, message: answer === 'broke' && message === 'out of memory' ? outOfMemory : message } });
const broke = (message: string): unknown => rule({ answer: 'broke', message });

/** An ES module in front of what the guest has for one of Node's. */
function facadeOf(name: string): string {
  const exports = hostCalls.exportsOf(name).map((key) => `const _${key} = it.${key}; export { _${key} as ${key} };`);
  return `const it = sandbox.require(${JSON.stringify(name)}); export default it; ${exports.join(' ')}`;
}

async function run({ source, exportName, page, timeoutMs }: Task): Promise<void> {
  const wasmMemory = new WebAssembly.Memory({
    initial: 16 * pagesInMegabyte,
    maximum: memoryMegabytes * pagesInMegabyte,
  });
  const runtime = (await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))).newRuntime();
  // The agent ends this process sooner, unless it has died itself.
  const endAtMs = Date.now() + timeoutMs;
  runtime.setInterruptHandler(() => {
    if (Date.now() <= endAtMs) return false;
    broke(tooSlow(timeoutMs));
    process.exit();
  });
  runtime.setMaxStackSize(stackBytes);
  runtime.setModuleLoader((name) => (name === 'check.mjs' ? source : facadeOf(name)));
  const context = runtime.newContext();
  let awaited = 0;

  function evaluate(code: string): void {
    context.unwrapResult(context.evalCode(code)).dispose();
    context.unwrapResult(runtime.executePendingJobs());
    if (awaited === 0) broke('the check ended without an answer');
  }

  function resume(id: number, value?: unknown): void {
    awaited -= 1;
    evaluate(`sandbox.resume(${Number(id)}, ${JSON.stringify(value)})`);
  }

  const calls: Record<string, (...args: never[]) => unknown> = {
    ...hostCalls,
    rule: (ruling: Ruling) => void rule(ruling),
    sleep(id: number, ms: number): void {
      awaited += 1;
      setTimeout(() => resume(id), Math.min(Number(ms), timeoutMs));
    },
    fetch(id: number, asked: Asked): void {
      awaited += 1;
      send({ id, asked });
    },
  };
  const host = context.newFunction('host', (packed) => {
    try {
      const [name, ...args] = unpack(context.getString(packed)) as [string, ...never[]];
      return context.newString(pack({ value: Object.hasOwn(calls, name) ? calls[name]?.(...args) : undefined }));
    } catch (error) {
      const { name, message } = error as Error;
      return context.newString(pack({ error: { name, message } }));
    }
  });
  context.setProp(context.global, 'host', host);
  process.on('message', (message: ToChild) => 'answered' in message && resume(message.id, message.answered));
  evaluate(
    `${guest}; sandbox.run(import('check.mjs'), ${JSON.stringify(exportName)}, ${JSON.stringify(JSON.stringify(page))})`,
  );
}

process.on('uncaughtException', (error) => broke(error.message));
process.on('disconnect', () => process.exit());
process.once('message', (message: ToChild) => 'task' in message && run(message.task));
