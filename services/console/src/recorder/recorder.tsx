import { type Draft, DraftState } from '@qa-agent/proto';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { CircleDot, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { DiscardButton } from './discard-button.tsx';
import { LivePage } from './live/live-page.tsx';
import { ReviewPage } from './review/review-page.tsx';
import { StartPage } from './start-page.tsx';
import { type Surroundings, SurroundingsContext, useSurroundings } from './studio.ts';

function DraftPage({ id }: { id: string }): ReactNode {
  const [{ base, studio, user }, queries] = [useSurroundings(), useQueryClient()];
  const queryKey = [base, id];
  const isAnothers = (draft: Draft | undefined): boolean =>
    draft?.state === DraftState.DRAFT_RECORDING && user !== undefined && draft.recordedBy !== user;
  const query = useQuery({
    queryKey,
    queryFn: async () => (await studio.getDraft({ id })).draft,
    refetchInterval: ({ state: { data } }) => (data?.trial && !data.trial.verdict ? 500 : isAnothers(data) && 3000),
    structuralSharing: false,
  });
  const onDraft = (draft: Draft | undefined): void => {
    // A read that is under way may be older than this.
    void queries.cancelQueries({ queryKey }, { revert: false });
    if (draft) queries.setQueryData(queryKey, draft);
    else void queries.invalidateQueries({ queryKey });
  };

  const draft = query.data;
  if (draft && isAnothers(draft)) {
    return (
      <Page title="Recording" back={{ href: '/record', label: 'Recordings' }} actions={<DiscardButton draft={draft} />}>
        <Empty icon={CircleDot} title={`${draft.recordedBy} is recording this`}>
          You can review it once it is finished. It can be discarded only if they have left it.
        </Empty>
      </Page>
    );
  }
  if (draft?.state === DraftState.DRAFT_RECORDING) return <LivePage draft={draft} onDraft={onDraft} />;
  if (draft?.plan && draft.state !== DraftState.DRAFT_LOST)
    return <ReviewPage draft={draft} plan={draft.plan} onDraft={onDraft} />;
  return (
    <Page title="Recording" back={{ href: '/record', label: 'Recordings' }}>
      <Loaded query={query}>
        {() => (
          <Empty
            icon={Unplug}
            title="This recording was lost"
            action={<LinkButton href="/record">Record again</LinkButton>}
          >
            Its device went away before it was finished.
          </Empty>
        )}
      </Loaded>
    </Page>
  );
}

export function Recorder({ surroundings, id }: { surroundings: Surroundings; id: string | undefined }): ReactNode {
  return (
    <SurroundingsContext value={surroundings}>
      {id ? <DraftPage key={id} id={id} /> : <StartPage />}
    </SurroundingsContext>
  );
}
