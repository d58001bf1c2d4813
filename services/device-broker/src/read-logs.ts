import type { MessageInitShape } from '@bufbuild/protobuf';
import type { ReadLogsRequest, ReadLogsResponseSchema } from '@qa-agent/proto';
import type { Lease } from './lease.ts';

export async function readLogs(
  _lease: Lease,
  _request: ReadLogsRequest,
  _signal: AbortSignal,
): Promise<MessageInitShape<typeof ReadLogsResponseSchema>> {
  throw new Error('logs cannot be read yet');
}
