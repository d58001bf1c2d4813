// Hands out the phones of Appium hosts, each to one test at a time.
import { EventEmitter, once } from 'node:events';
import type { MobileTarget, Target } from '@qa-agent/proto';
import { type Device, DeviceLost, type DeviceProvider, type OpenOptions } from '../device/index.ts';
import type { KeptData } from './app.ts';
import { appOnly } from './app-only.ts';
import { capabilitiesFor, type Seat } from './capabilities.ts';
import { startGateway } from './gateway.ts';
import { Phone } from './phone.ts';
import { Session, shownAddress } from './session.ts';

export interface PhoneOptions {
  /** How often a session is shown to be in use. */
  heartbeatMs?: number;
  /** `user:key`, for a server whose URL has none. */
  credentials?: string;
}

interface PooledSeat extends Seat {
  host: string;
  isTaken: boolean;
  /** By app. */
  kept: Map<string, KeptData>;
}

export function createPhones({ heartbeatMs = 20_000, credentials }: PhoneOptions = {}): DeviceProvider {
  const seats = new Map<string, PooledSeat>();
  const open = new Set<Phone>();
  const changes = new EventEmitter().setMaxListeners(0);
  let closed = false;

  function seatsFor({ appiumUrl, devices, sessions, platform }: MobileTarget): PooledSeat[] {
    const host = shownAddress(appiumUrl);
    // Two Appium servers on one machine draw on the same ports.
    const machine = new URL(host).hostname;
    const udids = devices.length > 0 ? devices : Array.from({ length: Math.min(sessions || 1, 100) }, () => undefined);
    return udids.map((udid, index) => {
      const key = JSON.stringify([host, udid ?? [platform, index]]);
      const position = [...seats.values()].filter((seat) => seat.host === machine).length;
      const seat = seats.get(key) ?? { host: machine, udid, position, isTaken: false, kept: new Map() };
      seats.set(key, seat);
      return seat;
    });
  }

  async function take(candidates: PooledSeat[]): Promise<PooledSeat> {
    for (; !closed; await once(changes, 'change')) {
      const seat = candidates.find(({ isTaken }) => !isTaken);
      if (seat) return Object.assign(seat, { isTaken: true });
    }
    throw new DeviceLost('the phones have been closed');
  }

  async function start(target: MobileTarget, seat: PooledSeat, { recordVideo, tunnel }: OpenOptions): Promise<Device> {
    let phone: Phone | undefined;
    const release = (): void => {
      if (phone) open.delete(phone);
      seat.isTaken = false;
      changes.emit('change');
    };
    // A farm may give another phone each time, so nothing can be left on it.
    const kept = (target.sessions > 0 ? undefined : seat.kept.get(target.appId)) ?? {};
    seat.kept.set(target.appId, kept);
    let gateway: Awaited<ReturnType<typeof startGateway>> | undefined;
    try {
      gateway = target.gateway && (await startGateway(target.gateway, tunnel));
      const session = await Session.start(target.appiumUrl, capabilitiesFor(target, seat), heartbeatMs, credentials);
      phone = new Phone({ session, target, gateway, kept, release });
      open.add(phone);
      if (closed) throw new DeviceLost('the phones have been closed');
      if (target.appOnly) return appOnly(phone, session, target);
      if (recordVideo) await phone.startVideo();
      return phone;
    } catch (error) {
      await (phone ?? gateway)?.close();
      if (!phone) release();
      throw error;
    }
  }

  return {
    async open({ mobile, name }: Target, options: OpenOptions = {}): Promise<Device> {
      if (!mobile) throw new Error(`the target ${name} is not a phone`);
      for (let candidates = seatsFor(mobile); ; ) {
        const seat = await take(candidates);
        try {
          return await start(mobile, seat, options);
        } catch (error) {
          // A phone that has vanished costs no test while another is left.
          candidates = candidates.filter((other) => other !== seat && other.udid);
          if (candidates.length === 0 || !(error instanceof DeviceLost)) throw error;
        }
      }
    },
    async close(): Promise<void> {
      closed = true;
      changes.emit('change');
      await Promise.all([...open].map((phone) => phone.close()));
    },
  };
}
