import type { ReactElement } from 'react';
import type { Job } from '../board/jobs.ts';
import { Icon } from './icon.tsx';

export function RemoveButton({ job }: { job: Job }): ReactElement {
  return (
    <button type="button" className="button" data-remove={job.id}>
      <Icon name="trash" /> Remove
    </button>
  );
}
