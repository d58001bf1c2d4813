// What an owner decides while their phones are lent.
import type { Lender } from '@qa-agent/proto';
import { BadInput } from '@qa-agent/runner/bad-input';
import { GatewayClient } from '../../cluster/gateway-client.ts';
import { say } from '../../cluster/print.ts';
import { hostTable } from '../hosts.ts';
import { aboveProjects } from '../listing.ts';
import { type Loan, readLoan } from './loan-file.ts';

export function asHost({ server, token }: Loan, path: string, method = 'GET', body?: object): Promise<Response> {
  const client = new GatewayClient({ server }, { QA_AGENT_TOKEN: token });
  return client.send(aboveProjects(`/host${path}`), { method, body, patienceMs: 2000 });
}

export function setHours(loan: Loan, hours: string, timeZone?: string): Promise<Response> {
  return asHost(loan, '/hours', 'PUT', {
    hours,
    timeZone: timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
}

async function savedLoan(): Promise<Loan> {
  const loan = await readLoan();
  if (!loan)
    throw new BadInput('this computer lends no phones; start with the command that `qa-agent hosts enrol` prints');
  return loan;
}

export async function takeBack(udid: string | undefined): Promise<number> {
  await asHost(await savedLoan(), '/take-back', 'POST', { udid }).catch((error: Error) => {
    error.message += '\nCtrl-C in `qa-agent lend` frees every phone without the cluster.';
    throw error;
  });
  return say(`${udid ?? 'Every phone'} is yours until you run \`qa-agent lend resume\``);
}

export async function showStatus(): Promise<number> {
  const lender: Lender = await (await asHost(await savedLoan(), '')).json();
  return say(...hostTable([lender]));
}

export async function resume(udid: string | undefined): Promise<number> {
  await asHost(await savedLoan(), '/resume', 'POST', { udid });
  return showStatus();
}

export async function changeHours(hours: string, timeZone?: string): Promise<number> {
  await setHours(await savedLoan(), hours, timeZone);
  return showStatus();
}
