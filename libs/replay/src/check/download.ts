import { type DownloadedFile, matchesGlob } from '@qa-agent/devices';
import { type AwaitDownloadRequest, type Miss, MissReason } from '@qa-agent/proto';
import { containsWords, quote } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { missOn } from '../act/perform-one.ts';
import type { Lease } from '../lease/lease.ts';
import { defaultTimeoutMs, Poll } from '../lease/poll.ts';

const longestTransferMs = 120_000;
// Each file answers one check, so that an earlier export cannot stand in for a later one.
const claimed = new WeakSet<DownloadedFile>();

export function awaitDownload(
  lease: Lease,
  request: AwaitDownloadRequest,
  signal: AbortSignal,
): Promise<{ miss?: Miss }> {
  return lease.journal.once(request.actionId, async () => {
    const { downloads } = lease.device.logs;
    const { name = '', contains = '' } = request.download ?? {};
    const missed = async (reason: MissReason, message: string): Promise<{ miss: Miss }> => ({
      miss: await missOn(lease, reason, message),
    });
    if (!downloads) return missed(MissReason.UNREACHABLE, 'downloads cannot be seen on this kind of device');

    for (const poll = new Poll(signal); ; await poll.pause()) {
      const unclaimed = downloads.filter((file) => !claimed.has(file));
      const file = unclaimed.findLast((one) => matchesGlob(one.name.toLowerCase(), lease.reveal(name).toLowerCase()));
      if (file?.state === 'complete') {
        claimed.add(file);
        const text = new TextDecoder().decode(await file.read());
        if (!contains || containsWords(text, lease.reveal(contains))) return {};
        return missed(
          MissReason.NOT_ACCEPTED,
          `${quote(file.name)} lacks ${quote(display(contains))}; it begins ${quote(lease.redact(text.slice(0, 100_000)))}`,
        );
      }
      if (file?.state === 'failed')
        return missed(MissReason.NOT_ACCEPTED, `the download of ${quote(file.name)} failed`);
      if (poll.elapsedMs < (file ? longestTransferMs : request.timeoutMs || defaultTimeoutMs)) continue;
      if (file) return missed(MissReason.STILL_MOVING, `${quote(file.name)} is still downloading`);
      const others = unclaimed.map((one) => JSON.stringify(one.name)).join(', ');
      return missed(
        MissReason.NOT_FOUND,
        `no file ${quote(display(name))} was downloaded${others && `, only ${others}`}`,
      );
    }
  });
}
