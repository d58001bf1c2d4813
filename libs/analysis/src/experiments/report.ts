import { type ShadowTrial, TrialOutcome } from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { type Exhibit, renderPage, type Section } from '../comparison/page.ts';
import { seconds, shareInWords } from '../comparison/shares.ts';
import { type Experiment, summarize } from './summary.ts';

const mostExhibits = 50;
const sides = [
  { side: 'production', by: 'baseline', name: 'Production' },
  { side: 'candidate', by: 'candidate', name: 'Candidate' },
] as const;

async function exhibitOf(trial: ShadowTrial, artifacts: ArtifactStore): Promise<Exhibit> {
  return {
    title: trial.question,
    place: `${trial.url}, ${new Date(trial.atMs).toISOString().slice(0, 16).replace('T', ' ')} UTC`,
    answers: sides.map(({ side, by, name }) => ({
      by,
      name,
      text: trial[side]?.choice ?? '',
      detail: trial[side]?.reasoning,
    })),
    // It may have expired.
    jpeg: trial.markedKey ? await artifacts.get(trial.markedKey).catch(() => undefined) : undefined,
  };
}

async function sectionOf(experiment: Experiment, trials: ShadowTrial[], artifacts: ArtifactStore): Promise<Section> {
  const { name, role, agreed, disagreed, unanswered, tokens, durationMs } = experiment;
  const shown = trials
    .filter((trial) => trial.experiment === name && trial.outcome === TrialOutcome.DISAGREED)
    .slice(0, mostExhibits);
  return {
    title: `${name}, beside the ${role} model`,
    summary: [
      `Agreement, with its 95% interval: ${shareInWords(agreed, agreed + disagreed)}. Unanswered: ${unanswered}.`,
      'Agreement is not accuracy: either side may be the one that is wrong.',
    ],
    columns: [...sides],
    figures: [
      { name: 'Model', cells: sides.map(({ side }) => ({ text: experiment[side] })) },
      { name: 'Tokens a question', cells: sides.map(({ side }) => ({ text: String(tokens[side]) })) },
      {
        name: 'Time a question',
        cells: sides.map(({ side }) => ({ text: seconds(durationMs[side]) })),
      },
    ],
    exhibitsTitle: `Disagreements: ${disagreed}${disagreed > shown.length ? `, of which the latest ${shown.length} follow` : ''}`,
    exhibits: await Promise.all(shown.map((trial) => exhibitOf(trial, artifacts))),
  };
}

/** `trials` are newest first. */
export async function renderExperiments(trials: ShadowTrial[], artifacts: ArtifactStore): Promise<string> {
  const sections = summarize(trials).map((experiment) => sectionOf(experiment, trials, artifacts));
  return renderPage('Shadow experiments', await Promise.all(sections));
}
