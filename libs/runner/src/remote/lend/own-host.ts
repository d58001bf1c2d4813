// What an owner asks of the cluster, with the host's own token.

import { type Api, decode } from '@qa-agent/api';
import { type Lender, LenderSchema } from '@qa-agent/proto';
import { connect } from '../connect.ts';
import type { Loan } from './loan-file.ts';

const patienceMs = 2000;
const asHost = ({ server, token }: Loan): Api => connect({ server }, { QA_AGENT_TOKEN: token });

export async function describeHost(loan: Loan): Promise<Lender> {
  return decode(LenderSchema, await asHost(loan)('GET /v1/host', { patienceMs }));
}

export function setHours(
  loan: Loan,
  hours: string,
  timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone,
): Promise<void> {
  return asHost(loan)('PUT /v1/host/hours', { body: { hours, timeZone }, patienceMs });
}

/** With no `udid`, every phone. */
export function setLent(loan: Loan, udid: string | undefined, isLent: boolean): Promise<void> {
  return asHost(loan)(isLent ? 'POST /v1/host/resume' : 'POST /v1/host/take-back', { body: { udid }, patienceMs });
}
