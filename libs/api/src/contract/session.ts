// How the console signs in.
import * as z from 'zod';
import type { Right } from '../roles.ts';
import { empty, json, type RouteTable } from './route.ts';

export interface User {
  name: string;
  rights: Right[];
  projects: string[];
  /** Up to and with the namespace. */
  temporalUiUrl?: string;
}

export const sessionRoutes = {
  'GET /v1/session': {
    needs: 'nothing',
    answer: json('Who is signed in.', z.custom<{ oidc: boolean; user?: User }>()),
  },
  'POST /v1/session': { needs: 'nothing', body: z.strictObject({ token: z.string().trim() }), answer: empty('Done.') },
  'DELETE /v1/session': { needs: 'nothing', answer: empty('Done.') },
} satisfies RouteTable;
