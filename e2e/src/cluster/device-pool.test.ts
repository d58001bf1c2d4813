// Brokers' hosts over a real PostgreSQL, with devices that only note what is done to them.
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { connectDatabase, type Database, Ledger, migrate, Roll } from '@qa-agent/platform/database';
import { query } from '@qa-agent/platform/database/testing';
import {
  AccountPoolSchema,
  AcquireRequestSchema,
  ExchangeRequestSchema,
  LenderSchema,
  ReserveRequestSchema,
} from '@qa-agent/proto';
import { Sealer } from '@qa-agent/text/secrets';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { provideServerPrograms } from '../../../deploy/cluster/src/programs.ts';
import { createStack, type Stack } from '../../../deploy/cluster/src/stack.ts';
import { AccountBook } from '../../../services/device-broker/src/pool/account-book.ts';
import { DeviceHost } from '../../../services/device-broker/src/pool/device-host.ts';
import { checkCanBeServed, shareOut } from '../../../services/device-broker/src/pool/fair-share.ts';
import { Switchboard } from '../../../services/device-broker/src/pool/lenders/switchboard.ts';
import { ProjectSecrets } from '../../../services/device-broker/src/pool/project-secrets.ts';
import { WaitingRoom } from '../../../services/device-broker/src/pool/waiting-room.ts';
import { createResolver } from '../../../services/device-broker/src/wall/resolve.ts';
import { Tunnels } from '../../../services/device-broker/src/wall/tunnels.ts';
import { Wall } from '../../../services/device-broker/src/wall/wall.ts';
import { serve } from '../harness/site.ts';
import { canRunCluster, programsFolder } from './cluster.ts';

const leaseMs = 600_000;

const tunnels = new Tunnels(new Wall({ closed: [], collector: [] }, createResolver(), async () => false), {});

describe.skipIf(!canRunCluster)('the device pool', () => {
  let data: string;
  let postgres: Stack['parts']['postgres'];
  let database: Database;
  let ledger: Ledger;
  let accounts: AccountBook;
  let databaseUrl: string;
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
    databaseUrl = stack.env.QA_AGENT_DATABASE_URL;
    database = connectDatabase(databaseUrl);
    await vi.waitFor(() => Promise.all([migrate(database), migrate(database)]), { timeout: 100_000, interval: 200 });
    ledger = new Ledger(database, leaseMs, { checkCanBeServed, shareOut });
    accounts = new AccountBook(database, new ProjectSecrets(database), tunnels);
  });
  afterEach(async () => {
    vi.restoreAllMocks();
    await query(database, 'truncate devices, leases, lease_queue, account_pools, accounts, lenders');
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
      return { logs: {}, act: vi.fn(), close: async () => void rig.open-- };
    };
    const slots = [{ id, labels: { platform: 'android' }, senders: [] }];
    const host = new DeviceHost({
      name,
      address: name,
      slots,
      ledger,
      accounts,
      leaseMs,
      tunnels,
      equipment: { open, examine },
      artifacts: { of: () => undefined },
      secretsOf: () => undefined,
    });
    await host.checkIn();
    return { host, rig };
  }
  const reserve = (attemptId, platform = 'android', needs = {}) =>
    ledger.reserve({ attemptId, project: 'p', runId: 'r', holder: attemptId }, { platform: [platform] }, needs);
  const acquire = (host, attemptId) => host.acquire(create(AcquireRequestSchema, { attemptId, target: {} }));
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
    expect([await acquire(host, '1'), await acquire(host, '1'), rig.open]).toEqual([
      { leaseId: id },
      { leaseId: id },
      1,
    ]);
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

  test('hands a freed device to the waiter with the highest priority, with nobody asking again', async () => {
    const { host } = await hostWith('a', 'one');
    const room = new WaitingRoom(ledger);
    void room.listen(databaseUrl);
    onTestFinished(() => room.close());
    const listeners = () =>
      query(database, "select from pg_stat_activity where query like 'listen %' and state = 'idle'");
    await expect.poll(listeners, { timeout: 60_000 }).toHaveLength(1);
    const id = await reserve('1');
    await acquire(host, '1');
    const wait = (attemptId, priority) => {
      const request = { attemptId, holder: attemptId, priority, waitMs: 25_000, target: { mobile: {} } };
      return room.reserve(create(ReserveRequestSchema, request), new AbortController().signal);
    };
    const [schedule, gate] = [wait('schedule', 0), wait('gate', 1)];
    await expect.poll(() => query(database, 'select from lease_queue'), { timeout: 60_000 }).toHaveLength(2);
    await query(database, "update lease_queue set asked_at = now() + interval '1 hour'");
    await host.release(id);
    expect(await gate).toMatch(/@a$/);
    room.close();
    expect(await schedule).toBeUndefined();
  });

  test("keeps a deploy's device from a schedule for a moment, in case the deploy asks again", async () => {
    await hostWith('a', 'one');
    const forGate = (attemptId) => ledger.reserve({ attemptId, project: 'q', runId: 'gate', priority: 1 }, {});
    await ledger.end(await forGate('preflight'));
    const keep = (time) => query(database, 'update devices set kept_until = now() + $1::interval', time);
    expect(await query(database, "select kept_for from devices where kept_until > 'epoch'")).toEqual([{ kept_for: 1 }]);
    await keep('1 hour');
    expect(await reserve('schedule')).toBeUndefined();
    await ledger.end(await forGate('test'));
    await keep('-1 second');
    expect(await reserve('schedule')).toMatch(/@a$/);
  });

  test('lends no account while a secret that it names is not set', async () => {
    const secrets = new ProjectSecrets(database, new Sealer(['k'.repeat(32)]));
    const pool = ['ada', 'bob'].map((name) => ({ name, vars: { password: `\${secret.${name}}` } }));
    await accounts.put('p', create(AccountPoolSchema, { persona: 'member', accounts: pool }));
    await Promise.all([hostWith('a', 'one'), hostWith('b', 'two')]);
    const signIn = (attemptId) => reserve(attemptId, 'android', { persona: 'member' });
    await expect(signIn('0')).rejects.toThrow('names a secret that is not set');

    await secrets.put('p', 'bob', 'hunter2-hunter2');
    await accounts.checkAllSecrets();
    expect([await signIn('1'), await signIn('2')]).toEqual([expect.any(String), undefined]);
    expect((await accounts.pools.list('p')).accounts).toMatchObject([
      { name: 'ada', state: 'lacks a secret', problem: 'the secret ada is not set' },
      { name: 'bob', state: 'leased', problem: '' },
    ]);
    await secrets.remove('p', 'bob');
  });

  test('lends an account again only once it has been reset, also after its broker has died', async () => {
    let status = 503;
    const site = await serve({ '/reset/ada': (_, response) => void response.writeHead(status).end() });
    const reset = [{ method: 'POST', url: '/reset/${account.name}' }];
    await accounts.put('p', create(AccountPoolSchema, { persona: 'member', accounts: [{ name: 'ada' }], reset }));
    const [{ host }] = [await hostWith('a', 'one'), await hostWith('b', 'two')];
    const proxied = [];
    const proxy = await serve({
      '/reset/ada': ({ url }, response) => void response.writeHead(proxied.push(url) && status).end(),
    });
    const route = { proxy: proxy.url, proxyBypass: [], acceptInsecureCerts: false };
    const signIn = (attemptId, persona = 'member') => reserve(attemptId, 'android', { persona, url: site.url, route });
    await expect(signIn('0', 'admin')).rejects.toThrow('no account for admin');
    await signIn('1');
    expect((await acquire(host, '1')).variables).toEqual({ 'account.name': 'ada' });
    expect([await signIn('2'), await accounts.resetUsed()]).toEqual([undefined, false]);

    await ledger.clearHost('a');
    expect([await signIn('2'), await accounts.resetUsed(), await signIn('2')]).toEqual([undefined, false, undefined]);
    expect((await accounts.pools.list('p')).accounts).toMatchObject([{ state: 'quarantined' }]);
    await query(database, "update accounts set reset_after = now(), failing_since = now() - interval '1 hour'");
    await expect(signIn('2')).rejects.toThrow('no account for member can be reset: POST /reset/ada gave 503');
    status = 204;
    expect([await accounts.resetUsed(), await signIn('2')]).toEqual([true, expect.stringMatching(/@b$/)]);
    expect(proxied).toHaveLength(2);
  });

  test('keeps secrets encrypted and apart by project, through a change of key', async () => {
    const withKeys = (...keys) => new ProjectSecrets(database, new Sealer(keys.map((key) => key.repeat(32))));
    await withKeys('a').put('p', 'PASSWORD', 'hunter2-hunter2');
    expect(JSON.stringify(await query(database, 'select * from project_secrets'))).not.toContain('hunter2');
    await expect(withKeys('b').of('p')('PASSWORD')).rejects.toThrow('does not open');
    await withKeys('b', 'a').reseal();
    const read = (project) => withKeys('b').of(project)('PASSWORD');
    expect([await read('p'), await read('q')]).toEqual(['hunter2-hunter2', undefined]);
    await expect(new ProjectSecrets(database).put('p', 'A', 'b')).rejects.toThrow('QA_AGENT_SECRETS_KEY');
  });

  test("carries a lent phone's calls through any broker, until it is taken back at any broker", async () => {
    const roll = new Roll(database);
    await roll.enrol(create(LenderSchema, { name: 'ada' }));
    const forward = (address, request, signal) => boards[address].exchange(request, signal);
    const hooks = { roll, forward, onChange: async () => undefined, onGone: async () => undefined };
    const boards = { a: new Switchboard({ ...hooks, address: 'a' }), b: new Switchboard({ ...hooks, address: 'b' }) };
    const send = (address, message) => {
      const request = create(ExchangeRequestSchema, { name: 'ada', linkId: 'the-first-connection', ...message });
      return forward(address, request, new AbortController().signal);
    };
    const offer = { phones: [{ udid: 'pixel' }], apps: ['com.example.jobs'] };
    await send('a', { offer });
    const opening = boards.a.slots()[0].lent.open({ mobile: {} });
    expect((await send('b', { wait: true })).calls).toMatchObject([{ sequence: 1, what: { case: 'open' } }]);
    await send('b', { answers: [{ sequence: 1 }] });
    const looking = (await opening).observe().catch(({ name }) => name);
    await roll.takeBack('ada', '');
    await boards.a.refresh();
    expect(await looking).toBe('DeviceTakenBack');
    expect(await send('b', { wait: true, after: 1 })).toMatchObject({
      calls: [],
      withheld: { pixel: 'it was taken back' },
    });

    await send('b', { offer, linkId: 'the-second-connection' });
    await boards.a.refresh();
    expect([boards.a.slots(), await send('a', {})]).toMatchObject([[], { replaced: true }]);
  });
});
