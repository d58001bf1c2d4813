// Django's admin over a shop's products, customers and orders.
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import getPort from 'get-port';
import { install } from '../../real-apps/install.ts';
import { callApi, startServer } from '../../real-apps/server-process.ts';
import { python } from '../../real-apps/sqlite.ts';
import type { CheckedApp, OwnData } from '../checked-app.ts';

export async function startShop(): Promise<CheckedApp> {
  const env = { PYTHONPATH: await install('pip', 'django', '5.2.9') };
  const cwd = await mkdtemp(join(tmpdir(), 'qa-shop-'));
  const port = await getPort({ host: '127.0.0.1' });
  const url = `http://127.0.0.1:${port}`;
  const site = fileURLToPath(new URL('shop_site.py', import.meta.url));
  const stop = await startServer([python(), site, `${port}`], `${url}/admin/`, { cwd, env });
  const ownData = async (host: string, sql = ''): Promise<OwnData> =>
    JSON.parse(await callApi('POST', `${url}/test-support/data`, { host, sql }));
  return { url, ownData, stop };
}
