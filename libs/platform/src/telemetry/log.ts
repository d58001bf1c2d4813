import { trace } from '@opentelemetry/api';
import { type Logger, pino } from 'pino';

/** JSON lines on standard output. */
export const log: Logger = pino({
  formatters: { level: (level) => ({ level }) },
  // A client library's error can carry its whole connection, credentials included.
  serializers: { error: (error: unknown) => (error instanceof Error ? `${error.name}: ${error.message}` : error) },
  mixin: () => ({ traceId: trace.getActiveSpan()?.spanContext().traceId }),
});
