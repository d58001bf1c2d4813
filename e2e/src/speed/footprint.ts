// What the processes of a stack use, read from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

export interface Use {
  /** Proportional set size: a page that processes share is divided between them. */
  megabytes: number;
  cpuSeconds: number;
}

const ticksPerSecond = 100;

/** Empty for a process that has just ended. */
function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** By name, each with its descendants. A broker's are counted apart, as "browsers". */
export function measureUse(roots: Record<string, number | undefined>): Record<string, Use> {
  const stats = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => ({ pid: Number(pid), fields: read(`/proc/${pid}/stat`).split(') ').at(-1)?.split(' ') ?? [] }));
  const childrenOf = (parent: number | undefined): typeof stats =>
    stats.filter(({ fields }) => Number(fields[1]) === parent).flatMap((child) => [child, ...childrenOf(child.pid)]);
  const useOf = (group: typeof stats): Use => {
    const use = { megabytes: 0, cpuSeconds: 0 };
    for (const { pid, fields } of group) {
      use.megabytes += Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${pid}/smaps_rollup`))?.[1] ?? 0) / 1024;
      // Its own time, and that of the children which have ended.
      for (const ticks of fields.slice(11, 15)) use.cpuSeconds += Number(ticks) / ticksPerSecond;
    }
    return use;
  };
  return Object.fromEntries(
    Object.entries(roots).flatMap(([name, root]) => {
      const [own, others] = [stats.filter(({ pid }) => pid === root), childrenOf(root)];
      if (name !== 'device-broker') return [[name, useOf([...own, ...others])]];
      return [
        [name, useOf(own)],
        ['browsers', useOf(others)],
      ];
    }),
  );
}
