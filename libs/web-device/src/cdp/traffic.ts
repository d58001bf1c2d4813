import type { DeviceLogs, NetworkCall } from '@qa-agent/device';
import type { EventHandlers } from './connection.ts';

const kinds: Record<string, NetworkCall['kind']> = { Document: 'page', XHR: 'data', Fetch: 'data', Ping: 'beacon' };

/** Logs the requests and uncaught errors of all of a context's tabs. */
export class Traffic implements DeviceLogs {
  readonly calls: NetworkCall[] = [];
  readonly uncaughtErrors: string[] = [];

  /** `abandon` ends the calls of a document that has gone, for which no event may come. */
  watchTab(): { handlers: EventHandlers; abandon(): void } {
    const open = new Map<string, NetworkCall>();
    const end = (requestId: string, outcome: Partial<NetworkCall>): void => {
      Object.assign(open.get(requestId) ?? {}, { pending: false }, outcome);
      open.delete(requestId);
    };
    const handlers: EventHandlers = {
      'Network.requestWillBeSent': ({ requestId, request: { method, url }, type, redirectResponse }) => {
        if (redirectResponse) end(requestId, { status: redirectResponse.status });
        const kind = kinds[type ?? ''];
        if (!kind || !url.startsWith('http')) return;
        const call = { method, url, kind, startedAtMs: Date.now(), pending: true };
        this.calls.push(call);
        open.set(requestId, call);
      },
      // The reply's head is enough: a stream never ends, nor does a body that the page does not read.
      'Network.responseReceived': ({ requestId, response }) => end(requestId, { status: response.status }),
      'Network.loadingFailed': ({ requestId, canceled, errorText }) =>
        end(requestId, canceled ? {} : { failure: errorText }),
      'Runtime.exceptionThrown': ({ exceptionDetails: { exception, text } }) => {
        this.uncaughtErrors.push((exception?.description ?? text).split('\n')[0] ?? text);
      },
    };
    const abandon = (): void => {
      for (const requestId of open.keys()) end(requestId, {});
    };
    return { handlers, abandon };
  }
}
