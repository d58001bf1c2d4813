import type { Draft } from '@qa-agent/proto';
import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/form.tsx';
import { useSurroundings } from './studio.ts';

export function DiscardButton({ draft: { id, recordedBy } }: { draft: Draft }): ReactNode {
  const [{ studio, user }, [, navigate], [isAsking, setAsking]] = [useSurroundings(), useLocation(), useState(false)];
  const discard = useMutation({ mutationFn: () => studio.discardDraft({ id }), onSuccess: () => navigate('/record') });
  return (
    <>
      <Button kind="quiet" icon={Trash2} onClick={() => setAsking(true)}>
        Discard
      </Button>
      {isAsking && (
        <Dialog
          title="Discard this recording?"
          submit="Discard"
          danger
          busy={discard.isPending}
          error={discard.error}
          onSubmit={discard.mutate}
          onClose={() => setAsking(false)}
        >
          <p>
            {user && user !== recordedBy && `It is by ${recordedBy}. `}Its steps are removed, and so are the secrets
            that were typed for it, unless something else uses them.
          </p>
        </Dialog>
      )}
    </>
  );
}
