import { setTimeout as sleep } from 'node:timers/promises';
import { fromJsonString } from '@bufbuild/protobuf';
import { type RunEvent, RunEventSchema } from '@qa-agent/proto';
import { createParser } from 'eventsource-parser';
import type { GatewayClient } from './gateway-client.ts';

export const outageMs = 5 * 60_000;

/** Passes on each event once, resuming after any break. Answers with why the run went wrong, if it did. */
export async function followRun(
  gateway: GatewayClient,
  runPath: string,
  onEvent: (event: RunEvent) => void,
): Promise<string> {
  let cursor = '0';
  let reason: string | undefined;
  const parser = createParser({
    onEvent({ event, id, data }): void {
      if (event === 'ended') reason = JSON.parse(data).reason;
      if (event === 'progress') onEvent(fromJsonString(RunEventSchema, data, { ignoreUnknownFields: true }));
      cursor = id ?? cursor;
    },
  });
  for (; ; await sleep(500)) {
    const { body } = await gateway.send(`${runPath}/events`, {
      headers: { 'last-event-id': cursor },
      patienceMs: outageMs,
    });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    const next = async (): Promise<string | undefined> => (await reader?.read().catch(() => undefined))?.value;
    for (let text = await next(); text !== undefined; text = await next()) parser.feed(text);
    if (reason !== undefined) return reason;
    parser.reset();
  }
}
