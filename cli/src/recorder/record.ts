import { once } from 'node:events';
import { DraftState, StudioService } from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { Refusal } from '@qa-agent/recorder';
import { createLocalDevices } from '@qa-agent/runner';
import { BadInput } from '@qa-agent/runner/bad-input';
import { loadSettings } from '@qa-agent/test-language';
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';
import { createLocalStudio } from './local-studio.ts';
import { showInWindow } from './open-window.ts';
import { serveStudio } from './serve-studio.ts';

export interface RecordOptions {
  folder: string;
  url?: string;
  target?: string;
  out: string;
  window: boolean;
}

/** Serves the recorder until its window is closed, or until Ctrl-C. */
export async function record({ folder, url, target, out, window }: RecordOptions): Promise<number> {
  const { env } = process;
  const settings = await loadSettings({ folder, env });
  const signal = watchForInterruption();
  const devices = createLocalDevices(settings);
  const service = createLocalStudio({ folder, out, settings, env, devices, say: console.log });
  const studio = connectInProcess(StudioService, service);
  const started = new Set<string>();
  const served = await serveStudio({
    ...service,
    async startDraft(request, context): ReturnType<typeof service.startDraft> {
      const response = await service.startDraft(request, context);
      started.add(response.draft?.id ?? '');
      return response;
    },
  });
  try {
    const { draft } = url || target ? await studio.startDraft({ url, target }, { signal }) : { draft: undefined };
    if (draft) started.add(draft.id);
    const address = `${served.url}#/record/${draft?.id ?? ''}`;
    if (window) console.log('The recorder is opening in a window. Close that when you are done.');
    if (!window || !(await showInWindow(address, settings, signal))) {
      console.log(
        `${window ? 'No window could be opened. ' : ''}Open ${address} in a browser, and press Ctrl-C when you are done.`,
      );
      if (!signal.aborted) await once(signal, 'abort');
    }
    const context = { signal: new AbortController().signal };
    const left = await Promise.all(
      [...started].map((id) => studio.finishDraft({ id }, context).catch(() => undefined)),
    );
    if (left.some((one) => one?.draft?.state === DraftState.DRAFT_IN_REVIEW))
      console.log('A recording waits for review. Open it with: qa-agent record');
    return exitCodes.ok;
  } catch (error) {
    throw error instanceof Refusal ? new BadInput(error.message) : error;
  } finally {
    served.close();
    await devices.close();
  }
}
