import { join } from 'node:path';
import type { DeviceBrokerService } from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import { type BrokerOptions, createDeviceBroker, spendInFolder, withAccountsAndLocks } from '@qa-agent/replay';
import type { Settings, SettingsOptions } from '@qa-agent/test-language';
import { secretsFromEnvironment } from '@qa-agent/text/secrets';

type Options = SettingsOptions & Pick<BrokerOptions, 'devices' | 'artifacts'> & { settings: Settings };

/** Lends devices, with the accounts in the settings and the secrets in the environment. */
export function createLocalBroker(options: Options): Service<typeof DeviceBrokerService> {
  const { folder, settings, env, devices, artifacts } = options;
  const secrets = secretsFromEnvironment({ ...env, ...Object.fromEntries(settings.secrets) });
  const spendCode = spendInFolder(join(folder, '.qa-agent', 'spent-codes'));
  return withAccountsAndLocks(createDeviceBroker({ devices, artifacts, secrets, spendCode }), {
    pools: settings.accounts,
    secrets,
    warn: (message) => process.stderr.write(`! ${message}\n`),
  });
}
