import { isAtLeast, type Role, roleIn, type User } from '@qa-agent/api';
import { type Context, createContext, useContext } from 'react';

export const sessionUrl = '/v1/session';

export const PlaceContext: Context<{ user: User; project: string }> = createContext({
  user: { name: '', rights: [], projects: [] } as User,
  project: '',
});

export const useProject = (): string => useContext(PlaceContext).project;
export const useUser = (): User => useContext(PlaceContext).user;

export function useRole(scope: 'project' | 'pool' = 'project'): Role | undefined {
  const { user, project } = useContext(PlaceContext);
  return roleIn(user.rights, scope === 'project' ? project : undefined);
}

/** Only decides which controls are shown. The gateway decides what is allowed. */
export function useMay(needed: Role, scope: 'project' | 'pool' = 'project'): boolean {
  const role = useRole(scope);
  return role !== undefined && isAtLeast(role, needed);
}
