// The parts that the console reads of the gateway's plain JSON replies. /openapi.json describes them in full.

export interface RunView {
  id: string;
  suite: string;
  trigger: string;
  build: string;
  state: 'queued' | 'running' | 'ended';
  verdict: 'passed' | 'failed' | 'inconclusive' | null;
  reason: string;
  createdAt: string;
  muted?: string[];
}

export interface StoredTest {
  id: string;
  path: string;
  name: string;
  tags: string[];
  owner: string;
  master: 'repository' | 'console';
  repository: string;
  approved: boolean;
  approvedBy: string;
  approvedAt: string | null;
  mutedUntil: string | null;
  revision: string;
  updatedBy: string;
  updatedAt: string;
  problem: string;
}

export interface Problem {
  file: string;
  line: number;
  cause: string;
}

export interface Library {
  targets: { name: string }[];
  skills: { name: string; path: string }[];
}

export interface FlakyTest {
  name: string;
  target: string;
  variant: string;
  runs: number;
  flips: number;
}

export interface Hold {
  id: string;
  kind: 'pause' | 'maintenance';
  suite: string;
  from: string;
  until: string | null;
  repeat: string;
  reason: string;
  by: string;
  active: boolean;
}

export interface Limits {
  limits: { dailyTokens: number; dailyUsd: number; bugsPerHour: number };
  today: { tokens: number; usd: number };
}

export interface Incident {
  id: string;
  title: string;
  target: string;
  reason: string;
  state: 'open' | 'resolved';
  openedAt: string;
  resolvedAt: string | null;
  resolvedBy: string;
  runId: string;
  blocked: number;
  owners: string[];
}

export interface Gate {
  suites: string[];
  environments: string[];
  policy: Record<string, string>;
  deadlineSeconds: number;
}

export interface GateCheck {
  id: string;
  gate: string;
  build: string;
  environment: string;
  state: 'pending' | 'passed' | 'blocked' | 'superseded' | 'overridden';
  reasons: string[];
  allowed: string[];
  runs: string[];
  createdAt: string;
  override: { by: string; reason: string } | null;
}

export interface GoldenSet extends Record<'cases' | 'tasks' | 'negatives' | 'stale' | 'reviewed', number> {
  name: string;
  updatedAt: string;
}

export interface Experiment {
  name: string;
  role: string;
  production: string;
  candidate: string;
  trials: number;
  agreement: number | null;
  interval: [number, number] | null;
  tokens: { production: number; candidate: number };
  durationMs: { production: number; candidate: number };
}
