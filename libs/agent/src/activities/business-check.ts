// Runs an author's function in the sandbox, with the screen and its inputs.
import { randomUUID } from 'node:crypto';
import { BundleSchema, type Screen, ScreenSchema, Visibility } from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import { ancestorsOf, rowsOf } from '@qa-agent/screen';
import { getMessage } from '@qa-agent/storage/artifacts';
import { blankCredentials } from '@qa-agent/text/secrets';
import type { BusinessCheckOutcome, BusinessCheckRequest } from '../index.ts';
import type { Backends } from './backends.ts';
import { runInSandbox } from './sandbox/run-in-sandbox.ts';

const leastTimeoutMs = 30_000;

function pageOf(screen: Screen, inputs: Record<string, string>): object {
  const shown = screen.elements.filter(({ visibility }) => visibility !== Visibility.BEHIND_MODAL);
  const elements = shown.map(({ role, name, text, value, disabled, checked }) => ({
    role,
    name,
    text,
    value,
    disabled,
    checked,
  }));
  const isRepeated = (index: number): boolean => ancestorsOf(screen, index).some((at) => screen.elements[at]?.text);
  const lines = screen.elements.filter(
    (element, index) => element.text && element.visibility !== Visibility.BEHIND_MODAL && !isRepeated(index),
  );
  return { inputs, url: screen.url, text: lines.map(({ text }) => text).join('\n'), rows: rowsOf(screen), elements };
}

export async function runBusinessCheck(
  { broker, artifacts }: Backends,
  request: BusinessCheckRequest,
  context: CallContext,
): Promise<BusinessCheckOutcome> {
  const { leaseId, bundleKey, check } = request;
  const { screen } = await broker.observe({ leaseId }, context);
  const tree = await getMessage(artifacts, ScreenSchema, screen?.treeKey ?? '');
  const { files } = await getMessage(artifacts, BundleSchema, bundleKey);
  const page = pageOf(tree, Object.fromEntries(check.inputs.map(({ name, value }) => [name, value])));
  const source = (await artifacts.get(files[check.module] ?? '')).toString();
  const ruling = await runInSandbox(
    { source, exportName: check.exportName, page, timeoutMs: Math.max(request.timeoutMs, leastTimeoutMs) },
    (asked, signal) => broker.fetch({ ...asked, leaseId, callId: randomUUID() }, { ...context, signal }),
    context.signal,
  );
  return { ...ruling, message: blankCredentials(ruling.message), screen };
}
