import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { create } from '@bufbuild/protobuf';
import { createPhones } from '@qa-agent/devices/phone';
import { type PhoneOffer_Phone, PhoneOffer_PhoneSchema, PhonePlatform } from '@qa-agent/proto';
import { BadInput } from '@qa-agent/runner/bad-input';
import {
  describeHost,
  type Loan,
  lendPhones,
  readLoan,
  setHours,
  whyAppiumFails,
  writeLoan,
} from '@qa-agent/runner/remote';
import { exitCodes } from '../../exit.ts';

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

export async function lend(options: LendOptions): Promise<number> {
  const loan = await chooseLoan(options);
  const phones = loan.phones.map(phoneOf);
  const problem = await whyAppiumFails(loan);
  if (problem) throw new BadInput(`${problem}; start it, or give --appium`);
  if (options.hours !== undefined) await setHours(loan, options.hours, options.timeZone);
  const { name, hours, timeZone } = await describeHost(loan);
  await writeLoan(loan);
  console.log(`Lending as ${name}, ${hours ? `${hours} (${timeZone})` : 'at any hour'}.
Tests may use ${loan.apps.join(', ')}, and wipe the data in it. Turn on Do Not Disturb: a banner over the app is photographed with it.
Ctrl-C, or \`qa-agent lend take-back\`, frees the phones at once.`);
  if (!/^(https:|http:\/\/(127\.0\.0\.1|localhost)([:/]|$))/i.test(loan.server))
    console.error('! the server is not https, so screens and typed passwords cross the network in the clear');

  const stopping = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(name, () => stopping.abort());
  await lendPhones({ loan, phones, devices: createPhones(), tell }, stopping.signal);
  tell('no longer lending');
  return exitCodes.ok;
}
