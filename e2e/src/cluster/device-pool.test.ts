// Brokers' hosts over a real PostgreSQL, with devices that only note what is done to them.
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { provideServerPrograms } from '../../../cli/src/cluster/up/programs.ts';
import { createStack, type Stack } from '../../../cli/src/cluster/up/stack.ts';
import { connectDatabase, type Database, migrate } from '../../../libs/database/src/index.ts';
import { DeviceHost } from '../../../services/device-broker/src/pool/device-host.ts';
import { Ledger } from '../../../services/device-broker/src/pool/ledger.ts';
import { canRunCluster, programsFolder } from './cluster.ts';

const leaseMs = 600_000;

describe.skipIf(!canRunCluster)('the device pool', () => {
  let data: string;
  let postgres: Stack['parts']['postgres'];
  let database: Database;
  let ledger: Ledger;
  beforeAll(async () => {
    data = mkdtempSync(join(tmpdir(), 'qa-pool-'));
    chmodSync(data, 0o711);
    const stack = await createStack({
      data,
      servicesFolder: '',
      programs: provideServerPrograms(programsFolder),
      env: {},
    });
    postgres = stack.parts.postgres;
    await postgres.start();
    database = connectDatabase(stack.env.QA_AGENT_DATABASE_URL);
    await vi.waitFor(() => Promise.all([migrate(database), migrate(database)]), { timeout: 100_000, interval: 200 });
    ledger = new Ledger(database, leaseMs);
  });
  afterEach(async () => {
    vi.restoreAllMocks();
    await database.query('truncate devices, leases, lease_queue');
  });
  afterAll(async () => {
    await database?.close();
    await postgres?.stop();
    rmSync(data, { recursive: true, force: true });
  });

  async function hostWith(name, id) {
    const rig = { broken: false, open: 0 };
    const examine = async () => {
      if (rig.broken) throw new Error('it is unplugged');
    };
    const open = async () => {
      await examine();
      rig.open += 1;
      return { logs: {}, close: async () => void rig.open-- };
    };
    const slots = [{ id, labels: { platform: 'android' }, senders: [] }];
    const host = new DeviceHost({
      name,
      address: name,
      slots,
      ledger,
      leaseMs,
      equipment: { open, examine },
      secretsOf: () => undefined,
    });
    await host.checkIn();
    return { host, rig };
  }
  const reserve = (attemptId, platform = 'android') =>
    ledger.reserve({ attemptId, project: 'p', runId: 'r', holder: attemptId }, { platform: [platform] });
  const acquire = (host, attemptId) =>
    host.acquire({
      attemptId,
      secretNames: [],
      target: { cookies: {}, headers: {}, gridUrl: '', gridCapabilities: '' },
    });
  const passTime = (ms) => vi.spyOn(performance, 'now').mockReturnValue(performance.now() + ms);

  test('lends each device of each host to one test, and a phone that two hosts list only once', async () => {
    await Promise.all([hostWith('a', 'one'), hostWith('b', 'two'), hostWith('c', 'two')]);
    const granted = await Promise.all(['1', '2', '3', '4'].map((attempt) => reserve(attempt)));
    expect(granted.filter(Boolean)).toHaveLength(2);
    expect(await Promise.all(['1', '2', '3', '4'].map((attempt) => reserve(attempt)))).toEqual(granted);
    await expect(reserve('5', 'ios')).rejects.toThrow('the pool has no device with platform=ios');
  });

  test('keeps a lease that is renewed, and fences one that is not before lending its device again', async () => {
    const { host, rig } = await hostWith('a', 'one');
    const id = await reserve('1');
    expect([await acquire(host, '1'), await acquire(host, '1'), rig.open]).toEqual([id, id, 1]);
    for (const _ of [1, 2]) {
      passTime(leaseMs * 0.7);
      host.renew(id);
      await host.checkIn();
    }
    passTime(leaseMs * 1.1);
    expect(() => host.renew(id)).toThrow('has ended');
    expect(await reserve('2')).toBeUndefined();
    await host.checkIn();
    await expect.poll(() => reserve('2'), { timeout: 10_000 }).toMatch(/@a$/);
    expect(rig.open).toBe(0);
    await expect(acquire(host, '1')).rejects.toThrow('has ended');
  });

  test('stops using a device while it cannot check in, however busy the test is', async () => {
    const { host } = await hostWith('a', 'one');
    const id = await reserve('1');
    await acquire(host, '1');
    passTime(leaseMs * 0.7);
    host.renew(id);
    passTime(leaseMs * 0.7);
    expect(() => host.renew(id)).toThrow('has ended');
  });

  test('keeps a device that fails in quarantine until it is sound', async () => {
    const { host, rig } = await hostWith('a', 'one');
    rig.broken = true;
    await reserve('1');
    await expect(acquire(host, '1')).rejects.toMatchObject({ name: 'DeviceLost' });
    expect([await reserve('1'), await ledger.list()]).toMatchObject([
      undefined,
      { devices: [{ state: 'quarantined', problem: 'it is unplugged' }] },
    ]);
    rig.broken = false;
    await host.examineIdle();
    await host.checkIn();
    expect(await reserve('1')).toMatch(/@a$/);
  });

  test('lets a leaving host finish its test, and gives it no other', async () => {
    const { host, rig } = await hostWith('a', 'one');
    const id = await reserve('1');
    await acquire(host, '1');
    const left = host.leave().then(() => rig.open);
    await expect.poll(() => ledger.list(), { timeout: 60_000 }).toMatchObject({ devices: [{ state: 'draining' }] });
    host.renew(id);
    await host.release(id);
    expect([await left, await reserve('2')]).toEqual([0, undefined]);
  });
});
