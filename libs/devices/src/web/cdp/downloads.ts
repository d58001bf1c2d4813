import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { DownloadedFile } from '../../device/index.ts';
import type { EventHandlers } from './connection.ts';

const largestDownload = 200 * 1024 * 1024;
const mostDownloads = 200;

/** Follows one context's downloads. The browser names each file by its id, so a page chooses no path. */
export function watchDownloads(
  files: DownloadedFile[],
  folder: string,
  ownsFrame: (frameId: string) => boolean,
  cancel: (guid: string) => void,
): EventHandlers {
  const byId = new Map<string, DownloadedFile>();
  return {
    'Browser.downloadWillBegin': ({ frameId, guid, suggestedFilename: name }) => {
      if (!ownsFrame(frameId) || byId.has(guid)) return;
      if (files.length >= mostDownloads) return cancel(guid);
      const file: DownloadedFile = { name, state: 'pending', read: () => readFile(join(folder, guid)) };
      byId.set(guid, file);
      files.push(file);
    },
    'Browser.downloadProgress': ({ guid, state, receivedBytes }) => {
      const file = byId.get(guid);
      if (!file) return;
      if (state !== 'inProgress') file.state = state === 'completed' ? 'complete' : 'failed';
      else if (receivedBytes > largestDownload) cancel(guid);
    },
  };
}
