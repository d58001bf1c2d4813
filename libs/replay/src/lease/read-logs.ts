// What a device has logged, with its secrets taken out.
import type { MessageInitShape } from '@bufbuild/protobuf';
import { isCollector, readRequest, withoutRetries } from '@qa-agent/bugs/analytics';
import type { NetworkCall } from '@qa-agent/devices';
import {
  type AnalyticsEvent,
  type LoggedCall,
  type LogsSchema,
  Noise,
  type ReadLogsRequest,
  type ReadLogsResponseSchema,
  type ReplyRows,
} from '@qa-agent/proto';
import { shapeOf } from './body-shape.ts';
import type { Lease } from './lease.ts';
import { replyRows } from './reply-rows.ts';
import { videoOf } from './video.ts';

const mostLines = 300;
const mostShapes = 60;
const mostErrors = 50;
const longestLine = 1000;
const longestCrash = 20_000;
const mostEvents = 2000;

/** Redacted after decoding, since a format may wrap a secret in base64. */
function eventsIn({ target, redact }: Lease, { url, body = '' }: NetworkCall): AnalyticsEvent[] {
  return readRequest(url, body, target.events?.formats ?? []).map((event) => ({
    ...event,
    name: redact(event.name),
    id: redact(event.id),
    properties: Object.fromEntries(
      Object.entries(event.properties).map(([path, text]) => [redact(path), redact(text)]),
    ),
    shape: event.shape.map(redact),
  }));
}

const isNoise = (noise: Noise): boolean => [Noise.THIRD_PARTY, Noise.TELEMETRY].includes(noise);

function shapesOf({ requests, redact }: Lease, call: NetworkCall): Pick<LoggedCall, 'bodyShape' | 'replyShape'> {
  const named = call.body || call.reply ? requests.namedFor(call) : [];
  return { bodyShape: shapeOf(call.body, named, redact), replyShape: shapeOf(call.reply, named, redact) };
}

function logsOf(lease: Lease, rows?: Map<NetworkCall, ReplyRows>): MessageInitShape<typeof LogsSchema> {
  const { allLogs } = lease.requests;
  const console = allLogs.flatMap((logs) => logs.console ?? []).sort((a, b) => a.atMs - b.atMs);
  const crashes = allLogs.flatMap((logs) => logs.crashes ?? []);
  const safe = (text: string, longest = longestLine): string => lease.redact(text).slice(0, longest);
  // A call of several operations is noise only if all of them are.
  const noiseByCall = new Map<NetworkCall, Noise>();
  for (const { call, noise } of lease.requests.sortedSince())
    noiseByCall.set(call, (noiseByCall.get(call) ?? noise) && noise);
  const calls = [...noiseByCall].filter(([{ kind, status = 0, failure }, noise]) =>
    kind === 'code' ? status >= 400 || failure : kind !== 'socket' || !noise,
  );
  return {
    calls: calls.slice(-mostLines).map(([call, noise], at, all) => ({
      method: call.method,
      url: safe(call.url),
      kind: call.kind !== 'page' && eventsIn(lease, call).length > 0 ? 'analytics' : call.kind,
      status: call.status,
      failure: call.failure,
      pending: call.pending,
      startedAtMs: call.startedAtMs,
      durationMs: (call.endedAtMs ?? call.startedAtMs) - call.startedAtMs,
      noise,
      rows: rows?.get(call),
      ...(at >= all.length - mostShapes && !isNoise(noise) && shapesOf(lease, call)),
    })),
    console: console.slice(-mostLines).map((line) => ({ ...line, text: safe(line.text) })),
    uncaughtErrors: lease.requests
      .allOwnErrors()
      .slice(-mostErrors)
      .map(({ message }) => safe(message)),
    recentErrors: Math.min(lease.requests.ownErrors().length, mostErrors),
    crashes: crashes.slice(-3).map((crash) => safe(crash, longestCrash)),
  };
}

function whyIncomplete({ device, target }: Lease, events: AnalyticsEvent[]): string {
  const { calls } = device.logs;
  if (!calls) return "this device's traffic cannot be seen; set `events: { from: nats }` on its target";
  if (events.length > mostEvents) return `the app sent more than ${mostEvents} events`;
  const isUnread = (call: NetworkCall): boolean =>
    call.method === 'POST' &&
    call.body === undefined &&
    isCollector(call.url, target.events?.formats ?? []) &&
    readRequest(call.url, '', []).length === 0;
  return calls.some(isUnread) ? 'the body of an analytics request could not be read' : '';
}

export async function readLogs(
  lease: Lease,
  { eventsOnly, endVideo, countsRows, missingTexts }: ReadLogsRequest,
): Promise<MessageInitShape<typeof ReadLogsResponseSchema>> {
  const calls = lease.requests.allLogs
    .flatMap((logs) => logs.calls ?? [])
    .sort((a, b) => a.startedAtMs - b.startedAtMs);
  const events = withoutRetries(calls.flatMap((call) => eventsIn(lease, call)));
  // A report is worth having without its video.
  const video = endVideo ? await videoOf(lease).catch(() => undefined) : undefined;
  return {
    logs: eventsOnly ? undefined : logsOf(lease, countsRows ? await replyRows(lease, missingTexts) : undefined),
    events: events.slice(0, mostEvents),
    eventsIncomplete: whyIncomplete(lease, events),
    videoKey: video && (await lease.artifacts.put(video.content, video.extension)),
  };
}
