// A real Prometheus that scrapes an installation's pods, and evaluates the alerts in deploy/.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { Part } from '../../../deploy/cluster/src/part.ts';
import { repository } from '../harness/repository.ts';
import type { LocalInstallation } from './local-installation.ts';
import { searchPath } from './programs.ts';

export interface Prometheus {
  /** The `data` of a reply under /api/v1/. */
  ask<Data>(path: string, parameters?: Record<string, string>): Promise<Data>;
  stop(): Promise<void>;
}

export async function startPrometheus({ folder, pods }: LocalInstallation): Promise<Prometheus> {
  const scraped = pods.filter(({ container }) => container.ports?.some(({ name }) => name === 'metrics'));
  const targets = scraped.map((pod) => `127.0.0.1:${pod.localPort('metrics')}`);
  const settings = {
    global: { scrape_interval: '3s', scrape_timeout: '3s', evaluation_interval: '3s' },
    rule_files: [join(repository, 'deploy/monitoring/alerts.yaml')],
    scrape_configs: [{ job_name: 'pods', static_configs: [{ targets }] }],
  };
  writeFileSync(join(folder, 'prometheus.yml'), JSON.stringify(settings));
  const address = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const recipe = {
    command: 'prometheus',
    args: ['--config.file=prometheus.yml', '--storage.tsdb.path=prometheus', `--web.listen-address=${address}`],
    cwd: folder,
    env: { PATH: searchPath },
    isReady: async () => (await fetch(`http://${address}/-/ready`).catch(() => undefined))?.ok ?? false,
  };
  const part = new Part('prometheus', recipe, join(folder, 'prometheus.log'));
  await part.start();
  return {
    async ask<Data>(path: string, parameters: Record<string, string> = {}): Promise<Data> {
      const reply = await (await fetch(`http://${address}/api/v1/${path}?${new URLSearchParams(parameters)}`)).json();
      if (reply.status !== 'success') throw new Error(`${reply.error} in ${JSON.stringify(parameters)}`);
      return reply.data;
    },
    stop: () => part.stop(),
  };
}
