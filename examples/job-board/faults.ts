import { type Behaviour, healthyBehaviour } from './board/behaviour.ts';
import { jobs } from './board/jobs.ts';
import { HttpError } from './http/http-error.ts';

/** Each planted bug, as the part of the healthy behaviour that it replaces. */
const faults = {
  'save-lost': { saveJob: () => undefined },
  'dead-save': { wiredSaveButtons: ['detail'] },
  'sync-error': { syncsSaves: false },
  'search-ignored': { search: () => jobs },
  'apply-500': {
    submitApplication: () => {
      throw new HttpError(500);
    },
  },
} satisfies Record<string, Partial<Behaviour>>;

export type Fault = keyof typeof faults;

export const faultNames = Object.keys(faults) as Fault[];

export function behaviourWith(planted: readonly Fault[]): Behaviour {
  return Object.assign({}, healthyBehaviour, ...planted.map((fault) => faults[fault]));
}
