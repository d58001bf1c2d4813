import { readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { createPhones } from '@qa-agent/devices/phone';
import { createWebDevices } from '@qa-agent/devices/web';
import { Ledger, Roll, spendInDatabase } from '@qa-agent/platform/database';
import { Brokers } from '@qa-agent/platform/grpc';
import { repeat, runService } from '@qa-agent/platform/service';
import { DeviceBrokerService, DevicePoolService } from '@qa-agent/proto';
import { Sealer } from '@qa-agent/text/secrets';
import { AccountBook } from './pool/account-book.ts';
import { DeviceHost } from './pool/device-host.ts';
import { createEquipment } from './pool/equipment.ts';
import { checkCanBeServed, shareOut } from './pool/fair-share.ts';
import { readInventory } from './pool/inventory.ts';
import { Switchboard } from './pool/lenders/switchboard.ts';
import { createDevicePool, createPooledBroker } from './pool/pool-services.ts';
import { ProjectSecrets } from './pool/project-secrets.ts';
import { WaitingRoom } from './pool/waiting-room.ts';
import { watchOwnListeners } from './wall/own-listeners.ts';
import { readPlaces } from './wall/places.ts';
import { createResolver } from './wall/resolve.ts';
import { Tunnels } from './wall/tunnels.ts';
import { Wall } from './wall/wall.ts';

await runService('device-broker', async (service) => {
  const { env } = service;
  const name = env.text('HOST_NAME', hostname());
  const address = env.text('ADVERTISE', env.text('LISTEN', '127.0.0.1:50051'));
  if (/^(0\.0\.0\.0|\[::\]):/.test(address))
    throw new Error('set QA_AGENT_ADVERTISE to the address at which workers reach this broker');
  const inventory = env.optional('INVENTORY');
  const slots = readInventory(
    inventory
      ? readFileSync(inventory, 'utf8')
      : `{ version: 1, browsers: [{ slots: ${env.number('BROWSER_SLOTS', 2)} }] }`,
    name,
  );
  const keys = env.optional('SECRETS_KEY')?.split(/\s*,\s*/);
  const leaseMs = env.number('LEASE_SECONDS', 120) * 1000;
  const wall = new Wall(readPlaces(process.env, slots), createResolver(), watchOwnListeners(process.pid));
  const tunnels = new Tunnels(wall, process.env);

  const database = await service.database();
  const ledger = new Ledger(database, leaseMs, { checkCanBeServed, shareOut });
  const secrets = new ProjectSecrets(database, keys && new Sealer(keys), env.optional('SECRETS_DIR'));
  const accounts = new AccountBook(database, secrets, tunnels);
  const [room, roll] = [new WaitingRoom(ledger), new Roll(database)];
  const brokers = new Brokers(address, (target) => service.connect(target));
  const switchboard: Switchboard = new Switchboard({
    roll,
    address,
    forward: (owner, request, signal) => brokers.at(owner).exchange(request, { signal }),
    onChange: () => host.checkIn(),
    onGone: (slotIds) => ledger.withdraw(name, slotIds),
  });
  const browsers = createWebDevices({ programs: (await service.settings()).browser });
  const phones = createPhones();
  service.onStop(() => Promise.all([browsers.close(), phones.close()]));
  const host = new DeviceHost({
    name,
    address,
    slots,
    ledger,
    leaseMs,
    accounts,
    tunnels,
    lentSlots: () => switchboard.slots(),
    spendCode: spendInDatabase(database),
    equipment: createEquipment(browsers, phones),
    artifacts: await service.artifacts(database),
    secretsOf: (project) => secrets.of(project),
  });

  await ledger.clearHost(name);
  await secrets.reseal();
  await service.serve((server) => {
    server.add(DeviceBrokerService, createPooledBroker(host));
    server.add(DevicePoolService, createDevicePool({ host, ledger, room, accounts, secrets, roll, switchboard }));
  });
  await host.checkIn();
  void room.listen(service.databaseUrl());
  service.onStop(() => room.close());
  service.onStop(() => ledger.clearHost(name));
  service.onStop(() => switchboard.close());
  service.onStop(repeat('check in', 1000, () => host.checkIn()));
  service.onStop(repeat('serve the queue', 1000, () => room.lookAgain()));
  service.onStop(repeat('follow lenders', 1000, () => switchboard.refresh()));
  service.onStop(repeat('reset accounts', 2000, () => accounts.resetUsed()));
  service.onStop(repeat("check accounts' secrets", 5000, () => accounts.checkAllSecrets()));
  service.onStop(repeat('examine devices', 15_000, () => host.examineIdle()));
  service.onStop(repeat('tidy the ledger', 10_000, () => ledger.tidy()));
  service.onStop(() => host.leave());
});
