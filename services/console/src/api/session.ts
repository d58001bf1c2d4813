import { type Context, createContext, useContext } from 'react';

const roles = ['viewer', 'runner', 'author', 'admin'] as const;
export type Role = (typeof roles)[number];

export interface User {
  name: string;
  rights: { role: Role; projects?: string[] }[];
  projects: string[];
  /** Up to and with the namespace. */
  temporalUiUrl?: string;
}

export interface Session {
  oidc: boolean;
  user?: User;
}

export const sessionUrl = '/v1/session';

export const PlaceContext: Context<{ user: User; project: string }> = createContext({
  user: { name: '', rights: [], projects: [] } as User,
  project: '',
});

export const useProject = (): string => useContext(PlaceContext).project;
export const useUser = (): User => useContext(PlaceContext).user;

export function useRole(scope: 'project' | 'pool' = 'project'): Role | undefined {
  const { user, project } = useContext(PlaceContext);
  const held = user.rights.filter(({ projects }) => !projects || (scope === 'project' && projects.includes(project)));
  return roles.findLast((role) => held.some((right) => right.role === role));
}

/** Only decides which controls are shown. The gateway decides what is allowed. */
export function useMay(needed: Role, scope: 'project' | 'pool' = 'project'): boolean {
  const role = useRole(scope);
  return role !== undefined && roles.indexOf(role) >= roles.indexOf(needed);
}
