/** Each project's keys, from a list with commas of PROJECT:KEY. A key alone is the default project's. */
export function readWriteKeys(list: string): Map<string, string[]> {
  const keys = new Map<string, string[]>();
  for (const entry of list.split(',').filter((one) => one.trim())) {
    const [, project = 'default', key = ''] = /^(?:([a-z\d][a-z\d-]*)\s*:)?\s*(.*)$/s.exec(entry.trim()) ?? [];
    // The entry is not quoted, since it holds a key. A Basic user cannot have a colon.
    if (!key || key.includes(':'))
      throw new Error('QA_AGENT_COLLECTOR_KEY must list PROJECT:KEY with commas, each project in lower case');
    keys.set(project, [...(keys.get(project) ?? []), key]);
  }
  return keys;
}
