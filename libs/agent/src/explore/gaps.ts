// Flows that worked and that no test goes through, from which tests are proposed.
import type { Trail } from './start.ts';

export interface Gap {
  name: string;
  screen: number;
  /** The control that completes it. */
  id: string;
  label: string;
  /** It ends with that control's use. */
  trail: Trail;
  /** What that brought up. */
  news: string;
  /** A write says more of an app than a form, and a form more than a link. */
  weight: number;
}

const mostGaps = 200;
const longestTrail = 15;

export class Gaps {
  readonly #byName = new Map<string, Gap>();

  add(gap: Gap): void {
    // A goal would need a model, and the file would not be what was run.
    const isExact = gap.trail.steps.every(({ source }) => !('do' in JSON.parse(source)));
    if (
      isExact &&
      gap.trail.steps.length <= longestTrail &&
      this.#byName.size < mostGaps &&
      !this.#byName.has(gap.name)
    )
      this.#byName.set(gap.name, gap);
  }

  get all(): Gap[] {
    return [...this.#byName.values()];
  }
}
