import { setTimeout as sleep } from 'node:timers/promises';
import { fromJsonString } from '@bufbuild/protobuf';
import type { Answer, Api, Given, Input, JsonRoute } from '@qa-agent/api';
import { type RunEvent, RunEventSchema } from '@qa-agent/proto';
import { createParser } from 'eventsource-parser';

export const outageMs = 5 * 60_000;

/** Passes on each event once, resuming after any break. Answers with why the run went wrong, if it did. */
export async function followRun(gateway: Api, run: string, onEvent: (event: RunEvent) => void): Promise<string> {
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
    const { body } = await gateway.open('GET runs/{run}/events', {
      run,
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

/** Asks until the answer shows that it is over, and outlasts an outage. */
export async function waitFor<Name extends JsonRoute>(
  gateway: Api,
  name: Name,
  input: Input<Name>,
  isOver: (answer: Answer<Name>) => boolean,
): Promise<Answer<Name>> {
  for (; ; await sleep(1000)) {
    const answer = await gateway(name, ...([{ ...input, patienceMs: outageMs }] as Given<Name>));
    if (isOver(answer)) return answer;
  }
}
