import { type Draft, DraftState } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { useMutation, useQuery } from '@tanstack/react-query';
import { CircleDot, Clapperboard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Button } from '../ui/button.tsx';
import { SelectField, TextField } from '../ui/form.tsx';
import { Badge, Card, Notice, Page, type Tone } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useSurroundings } from './studio.ts';

const states: Partial<Record<DraftState, [string, Tone]>> = {
  [DraftState.DRAFT_RECORDING]: ['Recording', 'failed'],
  [DraftState.DRAFT_IN_REVIEW]: ['Waits for review', 'inconclusive'],
  [DraftState.DRAFT_APPROVED]: ['Approved', 'passed'],
};

export function StateBadge({ state }: Pick<Draft, 'state'>): ReactNode {
  const [words, tone] = states[state] ?? ['Lost', 'skipped'];
  return <Badge tone={tone}>{words}</Badge>;
}

export const startOf = ({ target, url }: Draft): string => [target, display(url)].filter(Boolean).join(' · ');

function DraftList({ drafts }: { drafts: Draft[] }): ReactNode {
  if (drafts.length === 0) {
    return (
      <Empty icon={Clapperboard} title="Nothing has been recorded yet">
        A recording waits here until someone approves it. Until then, it never runs by itself.
      </Empty>
    );
  }
  return (
    <ul className="rec-drafts">
      {drafts.map((draft) => (
        <li key={draft.id}>
          <Link href={`/record/${draft.id}`}>
            <span>
              <strong>{draft.plan?.name || 'New recording'}</strong>
              <span className="about">
                {startOf(draft)} · by {draft.recordedBy} · {new Date(draft.createdAtMs).toLocaleString()}
              </span>
            </span>
            <StateBadge state={draft.state} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function StartPage(): ReactNode {
  const [{ base, studio }, [, navigate]] = [useSurroundings(), useLocation()];
  const [[url, setUrl], [target, setTarget]] = [useState(''), useState('')];
  const listed = useQuery({ queryKey: [base], queryFn: () => studio.listDrafts({}) });
  const start = useMutation({
    mutationFn: () => studio.startDraft({ url, target }),
    onSuccess: ({ draft }) => navigate(`/record/${draft?.id}`),
  });
  const targets = Object.fromEntries((listed.data?.targets ?? []).map((name) => [name, name]));
  return (
    <Page title="Record a test" about="Use the app as you always do. Then read the steps, and approve them.">
      <Card>
        <form
          className="rec-start"
          onSubmit={(event) => {
            event.preventDefault();
            if (!start.isPending) start.mutate();
          }}
        >
          <TextField
            label="Address to start from"
            inputMode="url"
            placeholder={target ? "The target's first page" : 'https://app.example.com'}
            required={!target}
            value={url}
            onChange={setUrl}
          />
          {Object.keys(targets).length > 0 && (
            <SelectField label="Target" value={target} onChange={setTarget} options={{ '': 'A browser', ...targets }} />
          )}
          <Button type="submit" kind="primary" icon={CircleDot} busy={start.isPending}>
            {start.isPending ? 'Getting a device' : 'Start recording'}
          </Button>
        </form>
        {start.error && <Notice tone="failed">{start.error.message}</Notice>}
      </Card>
      <Card title="Recordings" flush>
        <Loaded query={listed}>{({ drafts }) => <DraftList drafts={drafts} />}</Loaded>
      </Card>
    </Page>
  );
}
