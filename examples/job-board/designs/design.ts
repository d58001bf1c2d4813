import type { ReactElement, ReactNode } from 'react';
import type { ApplicationField } from '../board/application.ts';
import type { Job } from '../board/jobs.ts';

export interface Labels {
  signIn: string;
  signOut: string;
  jobsLink: string;
  savedLink: string;
  search: string;
  searchField: string;
  save: string;
  saved: string;
  savedToast: string;
  removedToast: string;
  apply: string;
  review: string;
  submit: string;
}

export interface FrameProps {
  navigation: ReactNode;
  account: ReactNode;
  children: ReactNode;
}

export interface JobListProps {
  jobs: readonly Job[];
  action?: (job: Job) => ReactNode;
  /** For a design that heads its columns. */
  actionHeading?: string;
}

/** All that differs between two versions of the UI, apart from their style sheets. */
export interface Design {
  labels: Labels;
  searchFields: readonly ('query' | 'team' | 'workplace')[];
  applicationFields: readonly ApplicationField[];
  asksForCookies: boolean;
  Frame(props: FrameProps): ReactElement;
  JobList(props: JobListProps): ReactElement;
  RemoveControl(props: { job: Job }): ReactElement;
}
