import { type DescMessage, type MessageShape, toJson } from '@bufbuild/protobuf';

// Fields that the page never shows.
const unshown = new Set(['action', 'fact', 'fingerprint', 'column', 'surveyKey', 'surveyMs']);

function trim(key: string, value: unknown): unknown {
  if (unshown.has(key)) return undefined;
  return typeof value === 'number' && key !== 'costUsd' ? Math.round(value) : value;
}

/** A run or its audit as JSON that is safe inside a script element, where only "<" could end the element or start a comment. */
export function embedded<Desc extends DescMessage>(schema: Desc, message: MessageShape<Desc>): string {
  return JSON.stringify(toJson(schema, message), trim).replaceAll('<', '\\u003c');
}
