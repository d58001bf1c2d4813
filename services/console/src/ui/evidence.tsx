import { ScreenSchema } from '@qa-agent/proto';
import { type Evidence, EvidenceContext, toElementTable } from '@qa-agent/report/timeline';
import { type ReactNode, useMemo } from 'react';
import { useUrl } from '../api/hooks.ts';
import { parse } from '../api/messages.ts';
import { request } from '../api/request.ts';

/** Gives the report's components their screenshots and view trees, from the gateway. */
export function WithEvidence({ from = 'artifacts', children }: { from?: string; children: ReactNode }): ReactNode {
  const folder = useUrl()(from);
  const evidence = useMemo<Evidence>(() => {
    const urlOf = (key: string): string => `${folder}/${encodeURIComponent(key)}`;
    return {
      screenshotUrl: (key) => (key ? urlOf(key) : undefined),
      elementTable: async (key) => toElementTable(parse(ScreenSchema, await request(urlOf(key))), new Set()),
    };
  }, [folder]);
  return <EvidenceContext value={evidence}>{children}</EvidenceContext>;
}
