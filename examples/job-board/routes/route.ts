import type { Assets } from '../assets.ts';
import type { Behaviour } from '../board/behaviour.ts';
import { type Job, jobs } from '../board/jobs.ts';
import type { Session, Sessions } from '../board/sessions.ts';
import type { Design } from '../designs/design.ts';
import { HttpError } from '../http/http-error.ts';
import { type Reply, redirect } from '../http/reply.ts';

/** What lasts as long as one server. */
export interface Site {
  design: Design;
  behaviour: Behaviour;
  sessions: Sessions;
  assets: Assets;
}

export interface Visit extends Site {
  url: URL;
  form: URLSearchParams;
  session: Session | undefined;
}

export interface SignedInVisit extends Visit {
  session: Session;
}

export type Handler = (visit: Visit) => Reply;

/** Keyed by method and path, as in `POST /jobs/:job/save`. */
export type Routes = Record<string, Handler>;

const jobPath = /^\/jobs\/([^/]+)/;

export function routeKey(method: string, path: string): string {
  return `${method} ${path.replace(jobPath, '/jobs/:job')}`;
}

export function signedIn(handle: (visit: SignedInVisit) => Reply): Handler {
  return ({ session, ...visit }) => (session ? handle({ ...visit, session }) : redirect('/login'));
}

export function withJob(handle: (visit: SignedInVisit, job: Job) => Reply): Handler {
  return signedIn((visit) => {
    const id = visit.url.pathname.match(jobPath)?.[1];
    const job = jobs.find((candidate) => candidate.id === id);
    if (!job) throw new HttpError(404);
    return handle(visit, job);
  });
}
