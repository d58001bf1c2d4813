import type { ReactElement } from 'react';
import type { Job } from '../board/jobs.ts';
import { Icon } from './icon.tsx';

export function JobFacts({ job }: { job: Job }): ReactElement {
  return (
    <p className="facts">
      <span className="place">
        <Icon name="pin" /> {job.location}
      </span>{' '}
      <span className="tag">{job.workplace}</span> <span className="tag">{job.team}</span>
    </p>
  );
}
