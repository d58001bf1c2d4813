import { idGenerator } from './traces.ts';

/** Exports only where the standard OTEL_ variables name a place. Returns a function that flushes and stops. */
export async function startTelemetry(serviceName: string): Promise<() => Promise<void>> {
  const { env } = process;
  // Left alone, the SDK would send everything to localhost.
  for (const signal of ['TRACES', 'METRICS']) {
    const endpoint = env.OTEL_EXPORTER_OTLP_ENDPOINT || env[`OTEL_EXPORTER_OTLP_${signal}_ENDPOINT`];
    env[`OTEL_${signal}_EXPORTER`] ||= endpoint ? 'otlp' : 'none';
  }
  if (env.OTEL_TRACES_EXPORTER === 'none' && env.OTEL_METRICS_EXPORTER === 'none') return async () => undefined;
  env.OTEL_LOGS_EXPORTER = 'none';
  const { NodeSDK } = await import('@opentelemetry/sdk-node');
  const sdk = new NodeSDK({ serviceName, idGenerator });
  sdk.start();
  return () => sdk.shutdown();
}
