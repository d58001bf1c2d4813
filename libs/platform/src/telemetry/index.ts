export { log } from './log.ts';
export { add, count, gauge, measure } from './metrics.ts';
export { startTelemetry } from './start.ts';
export { currentTraceparent, inSpan, recordRootSpan, traceparentFor } from './traces.ts';
