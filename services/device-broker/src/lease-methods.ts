import type { DeviceBrokerService } from '@qa-agent/proto';
import type { CallContext, Service } from '@qa-agent/rpc';
import { addMock } from './add-mock.ts';
import { check } from './check.ts';
import { sendDataRequest } from './data-request.ts';
import { awaitDownload } from './download.ts';
import type { Lease } from './lease.ts';
import { observe } from './observe.ts';
import { performAll } from './perform.ts';
import { readLogs } from './read-logs.ts';
import { readValue } from './read-value.ts';
import { beginRecording, endRecording, recordInput, watchRecording } from './recording/methods.ts';
import { settle } from './settle.ts';
import { SharedStates } from './shared-states.ts';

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
