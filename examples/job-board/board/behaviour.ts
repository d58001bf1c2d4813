import type { Application } from './application.ts';
import type { Job } from './jobs.ts';
import { type Search, searchJobs } from './search.ts';
import type { Session } from './sessions.ts';

export type SaveSource = 'list' | 'detail';

/** The parts of the app that a fault can replace. Routes and pages use these and know nothing of faults. */
export interface Behaviour {
  search(search: Search): readonly Job[];
  /** The places whose Save button has a click handler. */
  wiredSaveButtons: readonly SaveSource[];
  saveJob(session: Session, job: Job): void;
  /** Whether a save reaches the user's other devices. */
  syncsSaves: boolean;
  submitApplication(session: Session, job: Job, application: Application): void;
}

export const healthyBehaviour: Behaviour = {
  search: searchJobs,
  wiredSaveButtons: ['list', 'detail'],
  saveJob: (session, job) => void session.saved.add(job),
  syncsSaves: true,
  submitApplication: (session, job, application) => void session.applications.set(job, application),
};
