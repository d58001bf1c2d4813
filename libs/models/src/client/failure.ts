/** Why one request brought no completion. */
export type Failure =
  | { kind: 'status'; status: number; body: string; retryAfterMs?: number }
  | { kind: 'connection'; cause: string }
  | { kind: 'timeout' }
  | { kind: 'not-a-completion'; body: string };
