import { type Attributes, metrics } from '@opentelemetry/api';

const bucketsInSeconds = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 900];

export function add(name: string, amount: number, attributes: Attributes = {}): void {
  metrics.getMeter('qa-agent').createCounter(`qa_agent.${name}`).add(amount, attributes);
}

export function count(name: string, attributes: Attributes = {}): void {
  add(name, 1, attributes);
}

export function gauge(name: string, value: number, attributes: Attributes = {}): void {
  metrics.getMeter('qa-agent').createGauge(`qa_agent.${name}`).record(value, attributes);
}

export function measure(name: string, durationMs: number, attributes: Attributes = {}): void {
  const options = { unit: 's', advice: { explicitBucketBoundaries: bucketsInSeconds } };
  const histogram = metrics.getMeter('qa-agent').createHistogram(`qa_agent.${name}`, options);
  histogram.record(durationMs / 1000, attributes);
}
