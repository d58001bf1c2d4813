import { randomUUID } from 'node:crypto';
import type { Application } from './application.ts';
import type { Job } from './jobs.ts';

const demoUser = { name: 'ada', password: 'demo-lovelace-1815' };

/** All state belongs to one sign-in, so parallel and repeated tests need no reset. */
export interface Session {
  id: string;
  user: string;
  saved: Set<Job>;
  drafts: Map<Job, Application>;
  applications: Map<Job, Application>;
}

export class Sessions {
  readonly #byId = new Map<string, Session>();

  signIn(user: string, password: string): Session | undefined {
    if (user !== demoUser.name || password !== demoUser.password) return undefined;
    const session: Session = { id: randomUUID(), user, saved: new Set(), drafts: new Map(), applications: new Map() };
    this.#byId.set(session.id, session);
    return session;
  }

  find(id: string | undefined): Session | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  signOut(session: Session): void {
    this.#byId.delete(session.id);
  }
}
