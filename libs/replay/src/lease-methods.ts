import type { DeviceBrokerService } from '@qa-agent/proto';
import type { CallContext, Service } from '@qa-agent/proto/rpc';
import { performAll } from './act/perform.ts';
import { check } from './check/check.ts';
import { awaitDownload } from './check/download.ts';
import { observe } from './check/observe.ts';
import { readValue } from './check/read-value.ts';
import { addMock } from './data/add-mock.ts';
import { sendDataRequest } from './data/data-request.ts';
import { fetchForCheck } from './data/fetch-for-check.ts';
import type { Lease } from './lease/lease.ts';
import { readLogs } from './lease/read-logs.ts';
import { SharedStates } from './lease/shared-states.ts';
import { beginRecording, endRecording, recordInput, watchRecording } from './recording/methods.ts';
import { settle } from './wait/settle.ts';

export type WithLease = <Result>(leaseId: string, work: (lease: Lease) => Promise<Result>) => Promise<Result>;

/** The broker's methods that work on a device that has been lent. */
export function leaseMethods(withLease: WithLease): Omit<Service<typeof DeviceBrokerService>, 'acquire' | 'release'> {
  const states = new SharedStates();
  const leased =
    <Request extends { leaseId: string }, Response>(
      work: (lease: Lease, request: Request, signal: AbortSignal) => Promise<Response>,
    ) =>
    (request: Request, { signal }: CallContext): Promise<Response> =>
      withLease(request.leaseId, (lease) => work(lease, request, signal));
  return {
    observe: leased(observe),
    perform: leased(performAll),
    check: leased(check),
    settle: leased(settle),
    readValue: leased(readValue),
    sendRequest: leased(sendDataRequest),
    fetch: leased(fetchForCheck),
    addMock: leased(addMock),
    awaitDownload: leased(awaitDownload),
    shareState: leased(states.share.bind(states)),
    adoptState: leased(states.adopt.bind(states)),
    readLogs: leased(readLogs),
    beginRecording: leased(beginRecording),
    watchRecording: leased(watchRecording),
    recordInput: leased(recordInput),
    endRecording: leased(endRecording),
  };
}
