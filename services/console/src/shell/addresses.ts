// Pages that many others link to, within the current project.

/** Empty values are left out. */
export function withQuery(path: string, query: Record<string, string | undefined>): string {
  const search = new URLSearchParams(Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : [])));
  return search.size > 0 ? `${path}?${search}` : path;
}

export const runPage = (id: string, position?: number): string =>
  withQuery(`/runs/${encodeURIComponent(id)}`, { test: position?.toString() });

/** Runs know a test by its name, and not every test that runs is stored. */
export const testPage = (name: string): string => withQuery('/tests/named', { name });
