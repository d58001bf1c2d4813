import { createTracking } from '@qa-agent/bugs/tracking';
import { EventTable } from '@qa-agent/platform/database';
import { repeat, runService } from '@qa-agent/platform/service';
import { TrackingService } from '@qa-agent/proto';
import { createCollector } from './collector.ts';
import { Ingestion } from './ingestion.ts';
import { readWriteKeys } from './write-keys.ts';

await runService('tracking', async (service) => {
  const table = new EventTable(await service.database());
  const messaging = await service.messaging();
  const ingestion = new Ingestion(messaging, table);
  messaging.onReconnect(() => table.noteGap());

  const writeKeys = readWriteKeys(service.env.optional('COLLECTOR_KEY') ?? '');
  if (writeKeys.size > 0) {
    const collector = createCollector({ writeKeys, messaging, onRefused: () => table.noteGap() });
    await service.serveHttp('COLLECTOR_LISTEN', '127.0.0.1:8081', collector.fetch);
    table.noteGap();
    await table.saveGap();
  }
  service.onStop(() => ingestion.stop());
  service.onStop(repeat('find projects with events', 250, () => ingestion.follow()));
  service.onStop(repeat('record a gap', 1000, () => table.saveGap()));
  await service.serve((server) =>
    server.add(TrackingService, {
      ...createTracking({}),
      listEvents: (request, context) =>
        createTracking({ events: ingestion.storeOf(context.project ?? '') }).listEvents(request, context),
    }),
  );
});
