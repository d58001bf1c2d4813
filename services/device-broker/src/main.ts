import { readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { createPhones } from '@qa-agent/phone-device';
import { DeviceBrokerService, DevicePoolService } from '@qa-agent/proto';
import { repeat, runService } from '@qa-agent/service-process';
import { createWebDevices } from '@qa-agent/web-device';
import { DeviceHost } from './pool/device-host.ts';
import { createEquipment } from './pool/equipment.ts';
import { readInventory } from './pool/inventory.ts';
import { Ledger } from './pool/ledger.ts';
import { createDevicePool, createPooledBroker } from './pool/pool-services.ts';
import { projectSecrets } from './pool/project-secrets.ts';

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
  const secretsFolder = env.optional('SECRETS_DIR');
  const leaseMs = env.number('LEASE_SECONDS', 120) * 1000;

  const ledger = new Ledger(await service.database(), leaseMs);
  const browsers = createWebDevices({ programs: (await service.settings()).browser });
  const phones = createPhones();
  service.onStop(() => Promise.all([browsers.close(), phones.close()]));
  const host = new DeviceHost({
    name,
    address,
    slots,
    ledger,
    leaseMs,
    equipment: createEquipment(browsers, phones),
    artifacts: await service.artifacts(),
    secretsOf: (project) => projectSecrets(secretsFolder, project),
  });

  await ledger.clearHost(name);
  await service.serve((server) => {
    server.add(DeviceBrokerService, createPooledBroker(host));
    server.add(DevicePoolService, createDevicePool(host, ledger));
  });
  await host.checkIn();
  service.onStop(() => ledger.clearHost(name));
  service.onStop(repeat('check in', 1000, () => host.checkIn()));
  service.onStop(repeat('examine devices', 15_000, () => host.examineIdle()));
  service.onStop(repeat('tidy the ledger', 10_000, () => ledger.tidy()));
  service.onStop(() => host.leave());
});
