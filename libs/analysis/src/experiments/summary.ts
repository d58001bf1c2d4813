import { ModelRole, type ShadowTrial, type TrialAnswer, TrialOutcome } from '@qa-agent/proto';
import { wilson } from '../comparison/shares.ts';

type Sides = Record<'production' | 'candidate', number>;

export interface Experiment {
  name: string;
  role: 'planner' | 'grounding';
  /** The models' names. */
  production: string;
  candidate: string;
  trials: number;
  agreed: number;
  disagreed: number;
  unanswered: number;
  /** Of the answered trials. */
  agreement: number | null;
  interval: [number, number];
  /** The means of an answered trial. */
  tokens: Sides;
  durationMs: Sides;
  lastAtMs: number;
}

function summarizeOne(name: string, trials: ShadowTrial[]): Experiment {
  const answered = trials.filter(({ outcome }) => outcome !== TrialOutcome.UNANSWERED);
  const agreed = answered.filter(({ outcome }) => outcome === TrialOutcome.AGREED).length;
  const modelsOf = (side: keyof Sides): string =>
    [...new Set(trials.map((trial) => trial[side]?.model))].filter(Boolean).join(', ');
  const mean = (side: keyof Sides, of: keyof TrialAnswer & ('tokens' | 'durationMs')): number =>
    Math.round(answered.reduce((sum, trial) => sum + (trial[side]?.[of] ?? 0), 0) / (answered.length || 1));
  return {
    name,
    role: trials[0]?.role === ModelRole.GROUNDING_ROLE ? 'grounding' : 'planner',
    production: modelsOf('production'),
    candidate: modelsOf('candidate'),
    trials: trials.length,
    agreed,
    disagreed: answered.length - agreed,
    unanswered: trials.length - answered.length,
    agreement: answered.length > 0 ? agreed / answered.length : null,
    interval: wilson(agreed, answered.length),
    tokens: { production: mean('production', 'tokens'), candidate: mean('candidate', 'tokens') },
    durationMs: { production: mean('production', 'durationMs'), candidate: mean('candidate', 'durationMs') },
    lastAtMs: trials.reduce((latest, { atMs }) => Math.max(latest, atMs), 0),
  };
}

export function summarize(trials: ShadowTrial[]): Experiment[] {
  const names = [...new Set(trials.map(({ experiment }) => experiment))].sort();
  return names.map((name) =>
    summarizeOne(
      name,
      trials.filter(({ experiment }) => experiment === name),
    ),
  );
}
