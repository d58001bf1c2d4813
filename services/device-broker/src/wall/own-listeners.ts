// Drivers, browsers and Temporal listen on ports of their own choosing. Linux says whose each port is.
import { readdir, readFile, readlink } from 'node:fs/promises';

// `qa-agent up` gives this to every process that it starts.
const mark = 'QA_AGENT_PART_OF_CLUSTER=';
const listening = '0A';
const keptMs = 1000;
const mostKnown = 10_000;

// A process may end while it is read, and other systems have no /proc.
const text = (path: string): Promise<string> => readFile(path, 'latin1').catch(() => '');
const namesIn = (path: string): Promise<string[]> => readdir(path).catch(() => []);

async function inodesAt(port: number): Promise<string[]> {
  const suffix = `:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  const lines = (await Promise.all([text('/proc/net/tcp'), text('/proc/net/tcp6')])).join('').split('\n');
  return lines
    .filter((line) => line.includes(suffix))
    .map((line) => line.trim().split(/\s+/))
    .flatMap((cells) => (cells[1]?.endsWith(suffix) && cells[3] === listening ? (cells[9] ?? []) : []));
}

/** Those of the marked processes, of `root`, and of all that descend from them. */
async function ownInodes(root: number | undefined): Promise<Set<string>> {
  const processes = await Promise.all(
    (await namesIn('/proc'))
      .filter((name) => /^\d+$/.test(name))
      .map(async (id) => {
        const [stat, environment] = await Promise.all([text(`/proc/${id}/stat`), text(`/proc/${id}/environ`)]);
        const parent = stat.slice(stat.lastIndexOf(')')).split(' ')[2];
        return { id, parent, isRoot: id === String(root) || `\0${environment}`.includes(`\0${mark}`) };
      }),
  );
  const own = new Set(processes.filter(({ isRoot }) => isRoot).map(({ id }) => id));
  for (const id of own) for (const other of processes) if (other.parent === id) own.add(other.id);
  const links = await Promise.all(
    [...own].map(async (id) =>
      Promise.all((await namesIn(`/proc/${id}/fd`)).map((fd) => readlink(`/proc/${id}/fd/${fd}`).catch(() => ''))),
    ),
  );
  return new Set(links.flat().flatMap((link) => /^socket:\[(\d+)\]$/.exec(link)?.[1] ?? []));
}

/** Answers whether one of the cluster's processes on this machine listens on a port. */
export function watchOwnListeners(root?: number): (port: number) => Promise<boolean> {
  // Finding a socket's owner is slow, and is done once for each.
  const byInodes = new Map<string, Promise<boolean>>();
  const byPort = new Map<number, Promise<boolean | undefined>>();

  async function look(port: number): Promise<boolean | undefined> {
    const inodes = await inodesAt(port);
    if (inodes.length === 0) return undefined;
    if (byInodes.size > mostKnown) byInodes.clear();
    const isOwn = byInodes.get(`${inodes}`) ?? ownInodes(root).then((own) => inodes.some((inode) => own.has(inode)));
    byInodes.set(`${inodes}`, isOwn);
    return isOwn;
  }

  return async (port) => {
    // That nobody listens is never kept: a driver may be about to.
    const known = await byPort.get(port);
    if (known !== undefined) return known;
    const looking = look(port);
    byPort.set(port, looking);
    return (await looking.finally(() => setTimeout(() => byPort.delete(port), keptMs).unref())) ?? false;
  };
}
