import { randomBytes } from 'node:crypto';
import {
  type Attributes,
  context,
  propagation,
  ROOT_CONTEXT,
  type SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { sha256 } from '@qa-agent/text/digest';

interface SpanOptions {
  kind?: SpanKind;
  attributes?: Attributes;
  /** A W3C traceparent. With none, the span continues the current trace. */
  parent?: string;
}

let chosen: { traceId: string; spanId: string } | undefined;

export const idGenerator = {
  generateTraceId: (): string => chosen?.traceId ?? randomBytes(16).toString('hex'),
  generateSpanId: (): string => chosen?.spanId ?? randomBytes(8).toString('hex'),
};

function idsFor(subject: string): { traceId: string; spanId: string } {
  const hash = sha256(subject);
  return { traceId: hash.slice(0, 32), spanId: hash.slice(32, 48) };
}

/** Derived from the subject, so that its work joins one trace whichever process does it, and after any restart. */
export function traceparentFor(subject: string): string {
  const { traceId, spanId } = idsFor(subject);
  return `00-${traceId}-${spanId}-01`;
}

/** Writes, once the work is over, the span that `traceparentFor(subject)` points at. */
export function recordRootSpan(subject: string, name: string, startTime: number, attributes: Attributes): void {
  chosen = idsFor(subject);
  const span = trace.getTracer('qa-agent').startSpan(name, { root: true, startTime, attributes });
  chosen = undefined;
  span.end();
}

export function currentTraceparent(): string | undefined {
  const carrier: { traceparent?: string } = {};
  propagation.inject(context.active(), carrier);
  return carrier.traceparent;
}

export function inSpan<Result>(name: string, options: SpanOptions, work: () => Promise<Result>): Promise<Result> {
  const parent = options.parent ? propagation.extract(ROOT_CONTEXT, { traceparent: options.parent }) : context.active();
  return trace.getTracer('qa-agent').startActiveSpan(name, options, parent, async (span) => {
    try {
      return await work();
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR, message: error instanceof Error ? error.message : undefined });
      throw error;
    } finally {
      span.end();
    }
  });
}
