/** Each may do all that those before it may. */
export const roles = ['viewer', 'runner', 'author', 'admin'] as const;
export type Role = (typeof roles)[number];

export interface Right {
  role: Role;
  /** With none, it is for every project and for the pool. */
  projects?: string[];
}

export const isAtLeast = (role: Role, needed: Role): boolean => roles.indexOf(role) >= roles.indexOf(needed);

/** The highest role in a project. With no project, the role for the pool. */
export function roleIn(rights: Right[], project = ''): Role | undefined {
  const held = rights.filter(({ projects }) => !projects || projects.includes(project));
  return roles.findLast((role) => held.some((right) => right.role === role));
}
