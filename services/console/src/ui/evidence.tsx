import { decode, request } from '@qa-agent/api';
import { BugReviewsSchema, type Screen, ScreenSchema } from '@qa-agent/proto';
import { type Evidence, EvidenceContext, toElementTable } from '@qa-agent/report/timeline';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import { connection } from '../api/connection.ts';
import { useApi } from '../api/hooks.ts';
import { useMessage } from '../api/messages.ts';

export async function readScreen(url: string): Promise<Screen> {
  return decode(ScreenSchema, await (await request(connection, 'GET', url)).json());
}

/** A suspicion that was never put on record has no page. */
function BugLink({ id }: { id: string }): ReactNode {
  const [review] = useMessage(BugReviewsSchema, 'GET bug-reviews', { query: { id } }).data?.bugs ?? [];
  return (
    review && (
      <Link className="link" href={`/bugs/${encodeURIComponent(id)}`}>
        {review.ruling ? `Open the bug (${review.ruling.decision})` : 'Review the bug'}
      </Link>
    )
  );
}

/** Gives the report's components their screenshots and view trees, from a golden set or else the project's runs. */
export function WithEvidence({
  set,
  isBugPage,
  children,
}: {
  set?: string;
  isBugPage?: boolean;
  children: ReactNode;
}): ReactNode {
  const api = useApi();
  const evidence = useMemo<Evidence>(() => {
    const urlOf = (key: string): string =>
      set ? api.url('GET golden/{set}/artifacts/{key}', { set, key }) : api.url('GET artifacts/{key}', { key });
    return {
      screenshotUrl: (key) => (key ? urlOf(key) : undefined),
      elementTable: async (key) => toElementTable(await readScreen(urlOf(key)), new Set()),
      bugLink: (id) => !isBugPage && <BugLink id={id} />,
    };
  }, [api, set, isBugPage]);
  return <EvidenceContext value={evidence}>{children}</EvidenceContext>;
}
