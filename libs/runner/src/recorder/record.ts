import { once } from 'node:events';
import { DraftState, StudioService } from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { Refusal } from '@qa-agent/recorder';
import { loadSettings } from '@qa-agent/test-language';
import { BadInput } from '../bad-input.ts';
import { createLocalDevices } from '../local-devices.ts';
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

/** Serves the recorder until its window is closed, or until `signal`. */
export async function serveRecorder(
  { folder, url, target, out, window }: RecordOptions,
  say: (line: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const { env } = process;
  const settings = await loadSettings({ folder, env });
  const devices = createLocalDevices(settings);
  const service = createLocalStudio({ folder, out, settings, env, devices, say });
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
    if (window) say('The recorder is opening in a window. Close that when you are done.');
    if (!window || !(await showInWindow(address, settings, signal))) {
      say(
        `${window ? 'No window could be opened. ' : ''}Open ${address} in a browser, and press Ctrl-C when you are done.`,
      );
      if (!signal.aborted) await once(signal, 'abort');
    }
    const context = { signal: new AbortController().signal };
    const left = await Promise.all(
      [...started].map((id) => studio.finishDraft({ id }, context).catch(() => undefined)),
    );
    if (left.some((one) => one?.draft?.state === DraftState.DRAFT_IN_REVIEW))
      say('A recording waits for review. Open it with: qa-agent record');
  } catch (error) {
    throw error instanceof Refusal ? new BadInput(error.message) : error;
  } finally {
    served.close();
    await devices.close();
  }
}
