import type { AddMockRequest } from '@qa-agent/proto';
import { escapeForJson } from '@qa-agent/text/templates';
import type { Lease } from '../lease/lease.ts';

export async function addMock(lease: Lease, { mock }: AddMockRequest): Promise<{ problem?: string }> {
  if (!mock || !lease.device.mock) return { problem: 'requests cannot be mocked on this kind of device' };
  await lease.device.mock({
    ...mock,
    url: lease.reveal(mock.url),
    headers: Object.fromEntries(Object.entries(mock.headers).map(([name, value]) => [name, lease.reveal(value)])),
    body: lease.reveal(mock.body, mock.json ? escapeForJson : String),
  });
  return {};
}
