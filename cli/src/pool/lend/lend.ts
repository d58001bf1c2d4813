import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { create } from '@bufbuild/protobuf';
import { createPhones } from '@qa-agent/devices/phone';
import { type PhoneOffer_Phone, PhoneOffer_PhoneSchema, PhoneOfferSchema, PhonePlatform } from '@qa-agent/proto';
import { BadInput } from '@qa-agent/runner/bad-input';
import { exitCodes } from '../../exit.ts';
import { Connection } from './connection.ts';
import { type Loan, readLoan, writeLoan } from './loan-file.ts';
import { asHost, setHours } from './owner.ts';
import { PhoneDesk } from './phone-desk.ts';

export interface LendOptions {
  server?: string;
  app?: string[];
  phone?: string[];
  installFrom?: string[];
  appium?: string;
  hours?: string;
  timeZone?: string;
}

const isWebUrl = (text: string): boolean => /^https?:\/\/[^@]+$/i.test(text) && URL.canParse(text);

function tell(line: string): void {
  console.log(`${new Date().toTimeString().slice(0, 8)} ${line.replace(/\p{Cc}/gu, ' ')}`);
}

/** Undefined where there is no adb to ask. */
async function attachedToAdb(): Promise<string[] | undefined> {
  const listing = await promisify(execFile)('adb', ['devices'], { timeout: 10_000 }).catch(() => undefined);
  return listing && [...listing.stdout.matchAll(/^(\S+)\tdevice\r?$/gm)].map(([, udid = '']) => udid);
}

function phoneOf(text: string): PhoneOffer_Phone {
  const [, kind, udid] = /^(android|ios):(\w[\w.:-]*)$/i.exec(text) ?? [];
  if (!kind) throw new BadInput('--phone must be android:SERIAL or ios:UDID');
  const platform = kind.toLowerCase() === 'ios' ? PhonePlatform.IOS : PhonePlatform.ANDROID;
  return create(PhoneOffer_PhoneSchema, { udid, platform });
}

async function chooseLoan(options: LendOptions): Promise<Loan> {
  const given = process.env.QA_AGENT_HOST_TOKEN?.trim();
  const last = await readLoan();
  const server = (options.server ?? last?.server ?? '').replace(/\/+$/, '');
  // A token, and the terms that went with it, are for one cluster.
  const saved = last?.server === server ? last : undefined;
  const token = given || saved?.token;
  if (!server || !token) throw new BadInput('start with the command that `qa-agent hosts enrol` prints');
  const apps = options.app ?? saved?.apps ?? [];
  if (apps.length === 0 || apps.some((app) => app === 'APP_ID' || !/^\w[\w.-]*$/.test(app)))
    throw new BadInput('--app must name the package or bundle id that tests may use, such as com.example.jobs');
  const [appium, origins] = [options.appium ?? saved?.appium, options.installFrom ?? saved?.installOrigins ?? []];
  if (![appium ?? server, ...origins].every(isWebUrl))
    throw new BadInput('--server, --appium and --install-from must be http or https URLs, with no credentials');
  // Saved by name, so that a phone that is plugged in later is not lent by surprise.
  const phones = options.phone ?? saved?.phones ?? (await attachedToAdb())?.map((udid) => `android:${udid}`) ?? [];
  if (phones.length === 0) throw new BadInput('adb lists no phone; plug one in, or name it with --phone');
  const installOrigins = origins.map((origin) => new URL(origin).origin);
  return { version: 1, server, token, apps, phones, installOrigins, appium: appium ?? 'http://127.0.0.1:4723' };
}

async function whyAppiumFails({ appium }: Loan): Promise<string | undefined> {
  const signal = AbortSignal.timeout(10_000);
  const reply = await fetch(appium.replace(/\/*$/, '/status'), { signal }).catch(() => undefined);
  await reply?.body?.cancel();
  return reply?.ok ? undefined : `Appium does not answer at ${appium}`;
}

export async function lend(options: LendOptions): Promise<number> {
  const loan = await chooseLoan(options);
  const phones = loan.phones.map(phoneOf);
  const problem = await whyAppiumFails(loan);
  if (problem) throw new BadInput(`${problem}; start it, or give --appium`);
  if (options.hours !== undefined) await setHours(loan, options.hours, options.timeZone);
  const { name, hours, timeZone } = await (await asHost(loan, '')).json();
  await writeLoan(loan);
  console.log(`Lending as ${name}, ${hours ? `${hours} (${timeZone})` : 'at any hour'}.
Tests may use ${loan.apps.join(', ')}, and wipe the data in it. Turn on Do Not Disturb: a banner over the app is photographed with it.
Ctrl-C, or \`qa-agent lend take-back\`, frees the phones at once.`);
  if (!/^(https:|http:\/\/(127\.0\.0\.1|localhost)([:/]|$))/i.test(loan.server))
    console.error('! the server is not https, so screens and typed passwords cross the network in the clear');

  const devices = createPhones();
  const desk = new PhoneDesk({ loan, phones, devices, tell, examine: () => whyAppiumFails(loan) });
  const offer = create(PhoneOfferSchema, { phones, apps: loan.apps, installOrigins: loan.installOrigins });
  const stopping = new AbortController();
  const { signal } = stopping;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(name, () => stopping.abort());
  while (!signal.aborted) {
    await new Connection({ loan, offer, desk, tell }).run(signal).catch((error: Error) => {
      if (error instanceof BadInput) throw error;
      if (!signal.aborted) tell(`${error.message}; the phones are free until it can`);
    });
    await sleep(1000, undefined, { signal }).catch(() => undefined);
  }
  tell('no longer lending');
  return exitCodes.ok;
}
