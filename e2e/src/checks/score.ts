import type { Trial } from './run-sentences.ts';

export interface Figures {
  sentences: number;
  learned: number;
  'faults failed': number;
  'harmless passed': number;
  'wrong passes': number;
  'false alarms': number;
}

/** Why a trial shows nothing about the agent, if it does not. */
export function flawOf({ condition, applied, holds }: Trial): string | undefined {
  if (!applied) return 'the change was not made';
  if (holds === undefined) return 'the last page is not the one that the sentence is about';
  return holds === (condition === 'fault') ? `the sentence was ${holds}` : undefined;
}

/** A fault counts only if the sentence's own step failed. */
export function isRight(trial: Trial): boolean {
  const { condition, verdict, ofCheck } = trial;
  if (flawOf(trial)) return false;
  return condition === 'fault' ? verdict === 'failed' && ofCheck === 'failed' : verdict === 'passed';
}

/** An unlearned sentence has no trials, and so counts against both shares. */
export function figuresOf(sentences: number, trials: Trial[]): Figures {
  const faults = trials.filter(({ condition }) => condition === 'fault');
  const harmless = trials.filter(({ condition }) => condition === 'harmless');
  return {
    sentences,
    learned: faults.length,
    'faults failed': faults.filter(isRight).length,
    'harmless passed': harmless.filter(isRight).length,
    'wrong passes': trials.filter(({ verdict, holds }) => verdict === 'passed' && holds === false).length,
    'false alarms': trials.filter(({ verdict, holds }) => verdict === 'failed' && holds).length,
  };
}

export function targetsOf(sentences: number, trials: Trial[]): { figure: string; met: boolean }[] {
  const figures = figuresOf(sentences, trials);
  const share = (name: keyof Figures, leastPercent: number): { figure: string; met: boolean } => ({
    figure: `${name}: ${figures[name]} of ${sentences}, at least ${leastPercent}%`,
    met: figures[name] * 100 >= leastPercent * sentences,
  });
  const flawed = trials.filter(flawOf).length;
  return [
    { figure: `wrong passes: ${figures['wrong passes']}`, met: figures['wrong passes'] === 0 },
    share('faults failed', 96),
    share('harmless passed', 98),
    { figure: `changes that were not shown to be what they claim: ${flawed}`, met: flawed === 0 },
  ];
}
