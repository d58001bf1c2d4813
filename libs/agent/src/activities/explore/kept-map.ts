// The map that one exploration leaves for the next.

import { isAllowedOrigin } from '@qa-agent/devices';
import { type AppMap, AppMapSchema, type Target } from '@qa-agent/proto';
import { matchesRoute } from '@qa-agent/screen';
import { putMessage } from '@qa-agent/storage/artifacts';
import { recordVersion } from '@qa-agent/storage/records';
import { sha256 } from '@qa-agent/text/digest';
import { display } from '@qa-agent/text/templates';
import type { Backends } from '../backends.ts';

const keyOf = (name: string): string => sha256(name, 24);

function isAllowed(address: string, target: Target): boolean {
  if (!URL.canParse(address, target.url)) return false;
  const { href } = new URL(address, target.url);
  return isAllowedOrigin(target, href) && !target.forbiddenRoutes.some((route) => matchesRoute(href, route));
}

export async function recallMap({ maps }: Backends, name: string, target?: Target): Promise<AppMap | undefined> {
  const map = await maps.get(keyOf(name));
  for (const screen of map?.screens ?? [])
    if (!target || !isAllowed(display(screen.address), target)) screen.address = '';
  return map;
}

function united<Entry extends { id: string; seenAtMs: number }>(own: Entry[], other: Entry[]): Entry[] {
  const latestLast = [...other, ...own].sort((a, b) => a.seenAtMs - b.seenAtMs);
  return [...new Map(latestLast.map((entry) => [entry.id, entry])).values()];
}

/** What another exploration has stored meanwhile is kept too. */
function withOther(own: AppMap, other: AppMap): AppMap {
  const tried = new Map<string, string[]>();
  for (const { id, tried: ways } of [...own.controls, ...other.controls])
    tried.set(id, [...(tried.get(id) ?? []), ...ways]);
  return {
    ...own,
    explorations: other.explorations + 1,
    screens: united(own.screens, other.screens),
    controls: united(own.controls, other.controls).map((one) => ({ ...one, tried: [...new Set(tried.get(one.id))] })),
  };
}

export async function keepMap({ maps, artifacts }: Backends, grown: AppMap, recalledAtMs: number): Promise<string> {
  const own = { ...grown, version: recordVersion };
  const isOthers = ({ updatedAtMs }: AppMap): boolean =>
    updatedAtMs !== recalledAtMs && updatedAtMs !== own.updatedAtMs;
  const kept = own.name
    ? await maps.update(keyOf(own.name), (stored) => (stored && isOthers(stored) ? withOther(own, stored) : own))
    : own;
  return putMessage(artifacts, AppMapSchema, kept);
}
