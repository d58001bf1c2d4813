import { log, startTelemetry } from '../telemetry/index.ts';
import { keepMemoryFlat } from './memory.ts';
import { ServiceProcess } from './service-process.ts';

/** Starts a service. At SIGTERM it lets work in flight end, for QA_AGENT_STOP_SECONDS at most. */
export async function runService(name: string, start: (service: ServiceProcess) => Promise<void>): Promise<void> {
  keepMemoryFlat();
  const service = new ServiceProcess();
  const fail = (error: unknown): never => {
    log.fatal({ error }, 'the service cannot go on');
    process.exit(1);
  };
  process.on('uncaughtException', fail);
  log.setBindings({ service: name });
  log.level = service.env.text('LOG_LEVEL', 'info');
  const stopMs = service.env.number('STOP_SECONDS', 120) * 1000;

  let isStopping = false;
  const stop = async (): Promise<void> => {
    if (isStopping) return;
    isStopping = true;
    log.info('stopping');
    setTimeout(() => fail(new Error('work was still in flight after QA_AGENT_STOP_SECONDS')), stopMs);
    await service.stop();
    process.exit(0);
  };
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, stop);
  // `qa-agent up` holds a channel to each service, which closes even if it is killed outright.
  process.on('disconnect', stop);

  // For a job that runs before an upgrade.
  if (process.argv.includes('--migrate')) {
    await service.database().catch(fail);
    log.info('the database is up to date');
    return stop();
  }

  service.onStop(await startTelemetry(`qa-agent-${name}`));
  await start(service).catch(fail);
  log.info('ready');
  process.send?.('ready');
}
