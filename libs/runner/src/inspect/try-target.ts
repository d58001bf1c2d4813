import type { Backends } from '@qa-agent/agent/activities';
import { ActionKind, type Screen, ScreenSchema, Source, type Target } from '@qa-agent/proto';
import { getMessage } from '@qa-agent/storage/artifacts';
import { literal, references } from '@qa-agent/text/templates';

export interface Trial {
  /** What is amiss, and what to do. */
  problem?: string;
  screen?: Screen;
}

export const withoutCredentials = (url: string): string => url.replace(/^(\w+:\/\/)[^/]*@/, '$1');

function whyRefused(status: number): string | undefined {
  if (status === 401) return 'it answers 401; put user:password@ in the url, or give a header under "headers"';
  return status >= 400 ? `it answers ${status}; check the url, and that the app is healthy` : undefined;
}

async function open({ broker, artifacts }: Backends, target: Target, signal: AbortSignal): Promise<Trial> {
  const secretNames = references(JSON.stringify(target)).secrets;
  const { leaseId } = await broker.acquire({ attemptId: `try/${target.name}`, target, secretNames }, { signal });
  try {
    const value = target.url.includes('${secret.') ? target.url : literal(target.url);
    const request = {
      leaseId,
      batchId: 'open',
      source: Source.EXACT,
      actions: [{ action: { kind: ActionKind.OPEN, value } }],
    };
    const { miss, records } = await broker.perform(request, { signal });
    if (miss) return { problem: miss.message.replace(/^could not open ".*?": /, '') };
    const { screen } = await broker.observe({ leaseId }, { signal });
    const { obstacle } = await broker.settle({ leaseId }, { signal });
    return {
      problem: obstacle || whyRefused(records[0]?.effect?.pageStatus ?? 0),
      screen: screen && (await getMessage(artifacts, ScreenSchema, screen.treeKey)),
    };
  } finally {
    await broker.release({ leaseId }, { signal: new AbortController().signal });
  }
}

/** Opens a target's address as a test would. It never throws. */
export const tryTarget = (backends: Backends, target: Target, signal: AbortSignal): Promise<Trial> =>
  open(backends, target, signal).catch((error: Error) => ({ problem: error.message }));
