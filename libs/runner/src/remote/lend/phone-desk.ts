// Carries out a cluster's calls on this computer's phones.
import type { MessageInitShape } from '@bufbuild/protobuf';
import { type Device, DeviceLost, type DeviceProvider } from '@qa-agent/devices';
import type { MobileTarget, PhoneAnswerSchema, PhoneCall, PhoneOffer_Phone } from '@qa-agent/proto';
import type { Loan } from './loan-file.ts';
import { permittedTarget } from './permitted-target.ts';

export type Answer = Exclude<MessageInitShape<typeof PhoneAnswerSchema>, { $typeName: string }>;

export interface DeskOptions {
  loan: Loan;
  phones: PhoneOffer_Phone[];
  devices: Pick<DeviceProvider, 'open'>;
  /** Why a phone cannot take a test, if it cannot. */
  examine(phone: PhoneOffer_Phone): Promise<string | undefined>;
  tell(line: string): void;
}

interface Session {
  opened: Promise<Device>;
  /** How much of the logs has been sent. */
  lines: number;
  crashes: number;
}

const linesInAnswer = 500;
// Appium's own status says nothing of a phone, so one that gave no session rests for this long.
const restMs = 60_000;

export class PhoneDesk {
  readonly #options: DeskOptions;
  readonly #sessions = new Map<string, Session>();
  readonly #failures = new Map<string, { why: string; atMs: number }>();
  readonly #closings = new Set<Promise<void>>();

  constructor(options: DeskOptions) {
    this.#options = options;
  }

  /** It never throws. */
  async answer({ sequence, udid, what }: PhoneCall): Promise<Answer> {
    const answer = await this.#carryOut(udid, what).catch(
      (error: Error): Answer => ({ error: error.message || error.name, deviceLost: error instanceof DeviceLost }),
    );
    return { ...answer, sequence };
  }

  async #carryOut(udid: string, what: PhoneCall['what']): Promise<Answer> {
    const phone = this.#options.phones.find((one) => one.udid === udid);
    if (!phone) throw new Error(`${udid} is not lent`);
    if (what.case === 'open') return this.#open(phone, what.value);
    if (what.case === 'close') return this.close(udid).then(() => ({}));
    if (what.case === 'examine') {
      const failure = this.#failures.get(udid);
      return {
        error: failure && Date.now() - failure.atMs < restMs ? failure.why : await this.#options.examine(phone),
      };
    }
    const session = this.#sessions.get(udid);
    if (!session) throw new DeviceLost('its session has ended');
    const device = await session.opened;
    const answer: Answer = {};
    if (what.case === 'observe') answer.screen = await device.observe();
    else if (what.case === 'screenshot') answer.screenshot = await device.screenshot();
    else if (what.case === 'act') Object.assign(answer, await device.act(JSON.parse(what.value)));
    else throw new Error("the phone's host needs a newer qa-agent");
    // The phone may be in its owner's hands by now.
    if (this.#sessions.get(udid) !== session) throw new DeviceLost('its session has ended');
    answer.lines = device.logs.console?.slice(session.lines, session.lines + linesInAnswer) ?? [];
    answer.crashes = device.logs.crashes?.slice(session.crashes) ?? [];
    session.lines += answer.lines.length;
    session.crashes += answer.crashes.length;
    return answer;
  }

  async #open(phone: PhoneOffer_Phone, asked: MobileTarget): Promise<Answer> {
    const { loan, devices, tell } = this.#options;
    const target = permittedTarget(asked, phone, loan);
    const opened = this.close(phone.udid).then(() => devices.open(target));
    this.#sessions.set(phone.udid, { opened, lines: 0, crashes: 0 });
    tell(`${phone.udid}: a test of ${asked.appId} is starting`);
    await opened.catch((error: Error) => {
      this.#failures.set(phone.udid, { why: error.message, atMs: Date.now() });
      tell(`${phone.udid}: ${error.message}`);
      throw error;
    });
    return {};
  }

  /** Ends the phone's session, if it has one, without waiting for a call that is under way. */
  async close(udid: string): Promise<void> {
    const session = this.#sessions.get(udid);
    if (!session) return;
    this.#sessions.delete(udid);
    const closing = session.opened
      .then((device) => device.close())
      .then(
        () => this.#options.tell(`${udid}: no test is using it`),
        () => undefined,
      );
    this.#closings.add(closing);
    await closing;
    this.#closings.delete(closing);
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#sessions.keys()].map((udid) => this.close(udid)));
    await Promise.all(this.#closings);
  }
}
