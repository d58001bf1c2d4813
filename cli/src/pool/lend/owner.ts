// What an owner decides while their phones are lent.
import { BadInput } from '@qa-agent/runner/bad-input';
import { describeHost, type Loan, readLoan, setHours, setLent } from '@qa-agent/runner/remote';
import { say } from '../../cluster/print.ts';
import { hostTable } from '../hosts.ts';

async function savedLoan(): Promise<Loan> {
  const loan = await readLoan();
  if (!loan)
    throw new BadInput('this computer lends no phones; start with the command that `qa-agent hosts enrol` prints');
  return loan;
}

export async function takeBack(udid: string | undefined): Promise<number> {
  await setLent(await savedLoan(), udid, false).catch((error: Error) => {
    error.message += '\nCtrl-C in `qa-agent lend` frees every phone without the cluster.';
    throw error;
  });
  return say(`${udid ?? 'Every phone'} is yours until you run \`qa-agent lend resume\``);
}

export async function showStatus(): Promise<number> {
  return say(...hostTable([await describeHost(await savedLoan())]));
}

export async function resume(udid: string | undefined): Promise<number> {
  await setLent(await savedLoan(), udid, true);
  return showStatus();
}

export async function changeHours(hours: string, timeZone?: string): Promise<number> {
  await setHours(await savedLoan(), hours, timeZone);
  return showStatus();
}
