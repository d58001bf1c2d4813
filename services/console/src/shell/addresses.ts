// Pages that many others link to, within the current project.
import { withQuery } from '../api/messages.ts';

export const runPage = (id: string, position?: number): string =>
  withQuery(`/runs/${encodeURIComponent(id)}`, { test: position?.toString() });

/** Runs know a test by its name, and not every test that runs is stored. */
export const testPage = (name: string): string => withQuery('/tests/named', { name });
