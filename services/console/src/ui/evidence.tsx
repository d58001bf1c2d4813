import { decode, request } from '@qa-agent/api';
import { type Screen, ScreenSchema } from '@qa-agent/proto';
import { type Evidence, EvidenceContext, toElementTable } from '@qa-agent/report/timeline';
import { type ReactNode, useMemo } from 'react';
import { connection } from '../api/connection.ts';
import { useApi } from '../api/hooks.ts';

export async function readScreen(url: string): Promise<Screen> {
  return decode(ScreenSchema, await (await request(connection, 'GET', url)).json());
}

/** Gives the report's components their screenshots and view trees, from a golden set or else the project's runs. */
export function WithEvidence({ set, children }: { set?: string; children: ReactNode }): ReactNode {
  const api = useApi();
  const evidence = useMemo<Evidence>(() => {
    const urlOf = (key: string): string =>
      set ? api.url('GET golden/{set}/artifacts/{key}', { set, key }) : api.url('GET artifacts/{key}', { key });
    return {
      screenshotUrl: (key) => (key ? urlOf(key) : undefined),
      elementTable: async (key) => toElementTable(await readScreen(urlOf(key)), new Set()),
    };
  }, [api, set]);
  return <EvidenceContext value={evidence}>{children}</EvidenceContext>;
}
