import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DownloadedFile } from '../../device/index.ts';
import type { BrowserLogs } from '../browser-logs.ts';
import type { BidiSocket } from './socket.ts';
import type { Tabs } from './tabs.ts';

/** For a browser on this machine. Returns a function that removes the files. */
export async function keepDownloads(
  socket: BidiSocket,
  userContext: string,
  tabs: Tabs,
  logs: BrowserLogs,
): Promise<() => Promise<void>> {
  const destinationFolder = await mkdtemp(join(tmpdir(), 'qa-agent-downloads-'));
  const downloadBehavior = { type: 'allowed', destinationFolder };
  const files: DownloadedFile[] = [];
  const urls = new Map<DownloadedFile, string>();
  if (await socket.attempt('browser.setDownloadBehavior', { downloadBehavior, userContexts: [userContext] }))
    logs.downloads = files;
  tabs.on<{ url: string; suggestedFilename: string }>('browsingContext.downloadWillBegin', (download) => {
    const file: DownloadedFile = {
      name: download.suggestedFilename,
      state: 'pending',
      read: async () => new Uint8Array(),
    };
    files.push(file);
    urls.set(file, download.url);
  });
  // The tab that began a download may be gone by its end.
  tabs.onAny<{ url: string; status: string; filepath?: string }>(
    'browsingContext.downloadEnd',
    ({ url, status, filepath }) => {
      const file = files.find((one) => one.state === 'pending' && urls.get(one) === url);
      if (!file) return;
      file.state = status === 'complete' && filepath ? 'complete' : 'failed';
      if (filepath) file.read = () => readFile(filepath);
    },
  );
  return () => rm(destinationFolder, { recursive: true, force: true });
}
