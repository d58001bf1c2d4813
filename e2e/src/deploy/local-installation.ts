// Runs rendered manifests as processes, one for each workload, with nothing added to their commands or variables.
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort, { portNumbers } from 'get-port';
import { LocalPod, type PodSurroundings } from './local-pod.ts';
import type { Manifest } from './manifests.ts';

export class LocalInstallation implements PodSurroundings {
  readonly folder: string = mkdtempSync(join(tmpdir(), 'qa-installation-'));
  readonly pods: LocalPod[];
  readonly #manifests: Manifest[];

  constructor(manifests: Manifest[]) {
    // PostgreSQL runs as another user.
    chmodSync(this.folder, 0o711);
    this.#manifests = manifests;
    this.pods = manifests.filter(({ spec }) => spec?.template).map((manifest) => new LocalPod(manifest, this));
  }

  #find(kind: string, name: string): Manifest {
    const found = this.#manifests.find((manifest) => manifest.kind === kind && manifest.metadata.name === name);
    if (!found) throw new Error(`there is no ${kind} ${name}`);
    return found;
  }

  dataOf(kind: string, name: string): Record<string, string> {
    const { data = {}, stringData } = this.#find(kind, name);
    const decode = (value: string): string => (kind === 'Secret' ? Buffer.from(value, 'base64').toString() : value);
    return { ...Object.fromEntries(Object.entries(data).map(([key, value]) => [key, decode(value)])), ...stringData };
  }

  /** Follows a Service's selector and target port to a pod, so a wrong one fails here as it would in a cluster. */
  resolveServices(text: string): string {
    return text.replace(/([a-z\d-]+)\.([a-z\d-]+)\.svc:(\d+)/g, (address, name, namespace, port) => {
      const { metadata, spec: { selector = {}, ports = [] } = {} } = this.#find('Service', name);
      const pod = this.pods.find(({ labels }) => Object.entries(selector).every(([key, is]) => labels[key] === is));
      const served = ports.find((one) => one.port === Number(port));
      if (!pod || !served || metadata.namespace !== namespace) throw new Error(`nothing answers at ${address}`);
      return `127.0.0.1:${pod.localPort(served.targetPort ?? served.port)}`;
    });
  }

  /** All at once, as a cluster starts them. */
  async start(): Promise<void> {
    // Below the range of outgoing connections.
    const first = 12_000 + Math.floor(Math.random() * 18_000);
    for (const { container, ports } of this.pods) {
      for (const { containerPort } of container.ports ?? [])
        ports.set(containerPort, await getPort({ host: '127.0.0.1', port: portNumbers(first, first + 500) }));
    }
    const starts = await Promise.allSettled(this.pods.map((pod) => pod.start()));
    const failures = starts.flatMap((start) => (start.status === 'rejected' ? String(start.reason) : []));
    if (failures.length > 0) throw new Error(failures.join('\n'));
  }

  async stop(): Promise<void> {
    for (const ours of [true, false]) {
      const group = this.pods.filter(({ labels }) => 'qa-agent/program' in labels === ours);
      await Promise.all(group.map(({ part }) => part?.stop()));
    }
    if (!process.env.KEEP_CLUSTER_DATA) rmSync(this.folder, { recursive: true, force: true });
  }
}
