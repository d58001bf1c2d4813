import type { Delivery, NetworkCall } from '@qa-agent/devices';
import type { Screen } from '@qa-agent/proto';
import type { Lease } from '../lease/lease.ts';
import { isPageLoad } from '../wait/request-watch.ts';

const withoutFragment = (url: string): string => url.split('#', 1)[0] ?? '';

/** `url` is as a redacted screen has it. */
export function cameFromForm(url: string, calls: readonly NetworkCall[], redact: (text: string) => string): boolean {
  const load = calls.findLast((call) => isPageLoad(call) && withoutFragment(redact(call.url)) === withoutFragment(url));
  return load !== undefined && load.method !== 'GET';
}

/** What it cannot do is thrown, since a refusal would be held against the app. */
export function reload(lease: Lease, screen: Screen): Promise<Delivery> {
  if (lease.target.mobile) throw new Error('an app on a phone has no page to reload');
  // Asking for the address with GET is no way out: many a healthy server answers that with an error.
  if (cameFromForm(screen.url, lease.requests.current.logs.calls ?? [], (text) => lease.redact(text)))
    throw new Error('this page is the answer to a form, which a reload would send again; use "open" with an address');
  return lease.device.act({ kind: 'reload' });
}
