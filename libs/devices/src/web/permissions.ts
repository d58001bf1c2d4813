import type { Target } from '@qa-agent/proto';

/** A place is of no use to a page that may not ask for it. */
export const permissionsOf = ({ permissions, geolocation }: Target): string[] => [
  ...new Set([...permissions, ...(geolocation ? ['geolocation'] : [])]),
];
