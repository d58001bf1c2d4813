// What a model has said of a test's texts in another language. A replay of the test asks nothing again.
import { create } from '@bufbuild/protobuf';
import {
  type Meaning,
  type ModelCall,
  type Phrasebook,
  PhrasebookSchema,
  type Target,
  type Translation,
  TranslationWay,
  type UnreadAbsence,
  Verdict,
} from '@qa-agent/proto';
import type { Activities } from '../activity-types.ts';

export type Answer = Pick<Meaning, 'verdict' | 'why'>;

const mostPairs = 80;
const mostUnread = 200;

const pairKey = ({ wording }: Translation): string => JSON.stringify([wording?.text, wording?.shown]);
const absenceKey = ({ text, hashes }: UnreadAbsence): string => JSON.stringify([text, hashes]);

export class Meanings {
  readonly #answers = new Map<string, Answer>();
  readonly confirmed: Phrasebook = create(PhrasebookSchema);
  #whyNot = 'there are too many texts to put to a model';

  /** At most one call, and none if all has been answered. */
  async ask(
    activities: Activities,
    target: Target | undefined,
    met: Translation[],
    unread: UnreadAbsence[] = [],
  ): Promise<ModelCall[]> {
    const open = <Item>(items: Item[], keyOf: (item: Item) => string): Item[] => [
      ...new Map(items.filter((item) => !this.#answers.has(keyOf(item))).map((item) => [keyOf(item), item])).values(),
    ];
    const pairs = open(
      met.filter(({ way }) => way === TranslationWay.BY_ALIGNMENT),
      pairKey,
    ).slice(0, mostPairs);
    const absences = open(unread, absenceKey).filter((one) => one.unread.length <= mostUnread);
    if (pairs.length + absences.length === 0) return [];
    const { sourceLocale, locale } = target ?? {};
    const response = await activities.compareMeanings({ sourceLocale, locale, pairs, absences });
    if (response.fault) this.#whyNot = response.fault.message;
    for (const [at, answer] of response.pairs.entries()) {
      const pair = pairs[at] as Translation;
      this.#answers.set(pairKey(pair), answer);
      if (answer.verdict === Verdict.PASSED && pair.wording) this.confirmed.wordings.push(pair.wording);
    }
    for (const [at, answer] of response.absences.entries()) {
      const absence = absences[at] as UnreadAbsence;
      this.#answers.set(absenceKey(absence), answer);
      const cleared = create(PhrasebookSchema, { absences: [{ text: absence.text, among: absence.hashes }] });
      if (answer.verdict === Verdict.PASSED) this.confirmed.absences.push(...cleared.absences);
    }
    return response.calls;
  }

  answerTo(asked: Translation | UnreadAbsence): Answer {
    const key = 'unread' in asked ? absenceKey(asked) : pairKey(asked);
    return this.#answers.get(key) ?? { verdict: Verdict.INCONCLUSIVE, why: this.#whyNot };
  }
}
