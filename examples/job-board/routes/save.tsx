import { html, json } from '../http/reply.ts';
import { SavedPage } from '../pages/saved-page.tsx';
import { type Routes, signedIn, withJob } from './route.ts';

export interface SaveReply {
  message: string;
  synced: boolean;
}

export const saveRoutes: Routes = {
  'GET /saved': signedIn((visit) => html(<SavedPage visit={visit} />)),

  'POST /jobs/:job/save': withJob(({ behaviour, design, session }, job) => {
    behaviour.saveJob(session, job);
    return json({ message: design.labels.savedToast, synced: behaviour.syncsSaves } satisfies SaveReply);
  }),

  'POST /jobs/:job/unsave': withJob(({ design, session }, job) => {
    session.saved.delete(job);
    return json({ message: design.labels.removedToast, synced: true } satisfies SaveReply);
  }),
};
