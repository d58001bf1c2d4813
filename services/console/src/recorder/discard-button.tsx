import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/form.tsx';
import { useSurroundings } from './studio.ts';

export function DiscardButton({ id }: { id: string }): ReactNode {
  const [{ studio }, [, navigate], [isAsking, setAsking]] = [useSurroundings(), useLocation(), useState(false)];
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
          <p>Its steps, and the secrets that were typed for it, are removed.</p>
        </Dialog>
      )}
    </>
  );
}
