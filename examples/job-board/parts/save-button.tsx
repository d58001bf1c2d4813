import type { ReactElement } from 'react';
import type { SaveSource } from '../board/behaviour.ts';
import type { Job } from '../board/jobs.ts';
import type { SignedInVisit } from '../routes/route.ts';
import { Icon } from './icon.tsx';

export function SaveButton({
  visit,
  job,
  source,
}: {
  visit: SignedInVisit;
  job: Job;
  source: SaveSource;
}): ReactElement {
  const { labels } = visit.design;
  const saved = visit.session.saved.has(job);
  return (
    <button
      type="button"
      className="button"
      aria-pressed={saved}
      data-save={visit.behaviour.wiredSaveButtons.includes(source) ? job.id : undefined}
      data-source={source}
      data-save-label={labels.save}
      data-saved-label={labels.saved}
    >
      <Icon name="bookmark" />
      <span>{saved ? labels.saved : labels.save}</span>
    </button>
  );
}
