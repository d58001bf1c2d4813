// A real kube-apiserver on loopback. It validates and stores; nothing runs pods.
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';
import { Part } from '../../../deploy/cluster/src/part.ts';
import { call, searchPath } from './programs.ts';

export interface ApiServer {
  kubectl(args: string[], input?: string): Promise<string>;
  helm(args: string[]): Promise<string>;
  stop(): Promise<void>;
}

const host = '127.0.0.1';

function kubeconfig(folder: string, port: number, token: string): object {
  const cluster = { server: `https://${host}:${port}`, 'certificate-authority': join(folder, 'apiserver.crt') };
  return {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'test',
    clusters: [{ name: 'test', cluster }],
    users: [{ name: 'test', user: { token } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
  };
}

export async function startApiServer(): Promise<ApiServer> {
  const folder = mkdtempSync(join(tmpdir(), 'qa-apiserver-'));
  const write = (name: string, content: string): string => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const address = async (): Promise<string> => `http://${host}:${await getPort({ host })}`;
  const [port, clients, peers] = [await getPort({ host }), await address(), await address()];
  const token = randomBytes(16).toString('hex');
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const key = write('accounts.key', privateKey.export({ type: 'sec1', format: 'pem' }).toString());
  const env = { KUBECONFIG: write('kubeconfig', JSON.stringify(kubeconfig(folder, port, token))), HOME: folder };
  const kubectl: ApiServer['kubectl'] = (args, input) => call('kubectl', args, { env, input });

  const part = (command: string, flags: object, check: () => Promise<unknown>): Part => {
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    const isReady = (): Promise<boolean> => check().then(Boolean, () => false);
    const recipe = { command, args, isReady, env: { PATH: searchPath }, stopSignal: 'SIGKILL' as const };
    return new Part(command, recipe, join(folder, `${command}.log`));
  };
  const etcd = {
    'data-dir': join(folder, 'etcd'),
    'listen-client-urls': clients,
    'advertise-client-urls': clients,
    'listen-peer-urls': peers,
  };
  const apiServer = {
    'etcd-servers': clients,
    'bind-address': host,
    'advertise-address': host,
    'endpoint-reconciler-type': 'none',
    'secure-port': port,
    'cert-dir': folder,
    'token-auth-file': write('tokens.csv', `${token},test,test,system:masters\n`),
    'service-account-issuer': 'https://kubernetes.default.svc',
    'service-account-key-file': key,
    'service-account-signing-key-file': key,
    'service-cluster-ip-range': '10.96.0.0/16',
  };
  const parts = [
    part('etcd', etcd, () => fetch(`${clients}/health`)),
    part('kube-apiserver', apiServer, () => kubectl(['get', '--raw', '/readyz'])),
  ];
  const stop = async (): Promise<void> => {
    await Promise.all(parts.map((one) => one.stop()));
    rmSync(folder, { recursive: true, force: true });
  };
  try {
    for (const one of parts) await one.start();
  } catch (error) {
    await stop();
    throw error;
  }
  return { kubectl, helm: (args) => call('helm', args, { env }), stop };
}
