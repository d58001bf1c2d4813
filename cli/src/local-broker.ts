import { join } from 'node:path';
import { type BrokerOptions, createDeviceBroker, spendInFolder, withAccountsAndLocks } from '@qa-agent/device-broker';
import type { DeviceBrokerService } from '@qa-agent/proto';
import type { Service } from '@qa-agent/rpc';
import { secretsFromEnvironment } from '@qa-agent/secrets';
import type { Settings, SettingsOptions } from '@qa-agent/test-file';

type Options = SettingsOptions & Pick<BrokerOptions, 'devices' | 'artifacts'> & { settings: Settings };

/** Lends devices, with the accounts in the settings and the secrets in the environment. */
export function createLocalBroker(options: Options): Service<typeof DeviceBrokerService> {
  const { folder, settings, env, devices, artifacts } = options;
  const secrets = secretsFromEnvironment(env);
  const spendCode = spendInFolder(join(folder, '.qa-agent', 'spent-codes'));
  return withAccountsAndLocks(createDeviceBroker({ devices, artifacts, secrets, spendCode }), {
    pools: settings.accounts,
    secrets,
    warn: (message) => process.stderr.write(`! ${message}\n`),
  });
}
