import { readFileSync } from 'node:fs';
import type { Environment } from './environment.ts';

interface Tls {
  serverRootCACertificate?: Buffer;
  serverNameOverride?: string;
  clientCertPair?: { crt: Buffer; key: Buffer };
}

export interface TemporalSettings {
  address: string;
  namespace: string;
  taskQueue: string;
  apiKey?: string;
  tls: Tls | false;
}

const read = (path: string | undefined): Buffer | undefined => (path ? readFileSync(path) : undefined);

/** A key, a certificate or a server's name turns TLS on. */
export function temporalSettings(env: Environment): TemporalSettings {
  const apiKey = env.optional('TEMPORAL_API_KEY');
  const serverNameOverride = env.optional('TEMPORAL_SERVER_NAME');
  const serverRootCACertificate = read(env.optional('TEMPORAL_CA_FILE'));
  const [crt, key] = [read(env.optional('TEMPORAL_CERT_FILE')), read(env.optional('TEMPORAL_KEY_FILE'))];
  if (!crt !== !key) throw new Error('QA_AGENT_TEMPORAL_CERT_FILE and QA_AGENT_TEMPORAL_KEY_FILE must be set together');
  const needsTls = Boolean(apiKey ?? serverNameOverride ?? serverRootCACertificate ?? crt);
  const wish = env.text('TEMPORAL_TLS', String(needsTls)).toLowerCase();
  if (wish !== 'true' && wish !== 'false') throw new Error('QA_AGENT_TEMPORAL_TLS must be true or false');
  if (needsTls && wish === 'false')
    throw new Error('QA_AGENT_TEMPORAL_TLS is false, but a key or certificate needs TLS');
  return {
    address: env.text('TEMPORAL_ADDRESS'),
    namespace: env.text('TEMPORAL_NAMESPACE', 'default'),
    taskQueue: env.text('TEMPORAL_TASK_QUEUE', 'qa-agent'),
    apiKey,
    tls: wish === 'true' && { serverRootCACertificate, serverNameOverride, clientCertPair: crt && key && { crt, key } },
  };
}
