// How a run reads in the Temporal UI.
import { upsertSearchAttributes } from '@temporalio/workflow';
import type { searchAttributes } from '../contract.ts';

// Temporal refuses a summary over 400 bytes.
const longestSummary = 95;

/** The UI renders Markdown, and a test's words must stay text. */
export function summaryOf(text: string): string {
  return [...text.replace(/\s+/g, ' ')]
    .slice(0, longestSummary)
    .join('')
    .replace(/[\\`*_[\]<>]/g, '\\$&');
}

export function tag(values: Partial<Record<(typeof searchAttributes)[number], string>>): void {
  const given = Object.entries(values).filter(([, value]) => value);
  upsertSearchAttributes(
    given.map(([name, value]) => ({
      key: { name, type: 'KEYWORD' as const },
      value: [...value].slice(0, 200).join(''),
    })),
  );
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? (error.cause ? reasonOf(error.cause) : error.message) : String(error);
}
