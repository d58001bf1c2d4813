import { setTimeout as sleep } from 'node:timers/promises';
import { create } from '@bufbuild/protobuf';
import type { DeviceProvider } from '@qa-agent/devices';
import { type PhoneOffer_Phone, PhoneOfferSchema } from '@qa-agent/proto';
import { BadInput } from '../../bad-input.ts';
import { Connection } from './connection.ts';
import type { Loan } from './loan-file.ts';
import { PhoneDesk } from './phone-desk.ts';

export async function whyAppiumFails({ appium }: Loan): Promise<string | undefined> {
  const signal = AbortSignal.timeout(10_000);
  const reply = await fetch(appium.replace(/\/*$/, '/status'), { signal }).catch(() => undefined);
  await reply?.body?.cancel();
  return reply?.ok ? undefined : `Appium does not answer at ${appium}`;
}

interface Lending {
  loan: Loan;
  phones: PhoneOffer_Phone[];
  devices: DeviceProvider;
  tell(line: string): void;
}

/** Until `signal`, connecting again after each outage. */
export async function lendPhones({ loan, phones, devices, tell }: Lending, signal: AbortSignal): Promise<void> {
  const desk = new PhoneDesk({ loan, phones, devices, tell, examine: () => whyAppiumFails(loan) });
  const offer = create(PhoneOfferSchema, { phones, apps: loan.apps, installOrigins: loan.installOrigins });
  while (!signal.aborted) {
    await new Connection({ loan, offer, desk, tell }).run(signal).catch((error: Error) => {
      if (error instanceof BadInput) throw error;
      if (!signal.aborted) tell(`${error.message}; the phones are free until it can`);
    });
    await sleep(1000, undefined, { signal }).catch(() => undefined);
  }
}
