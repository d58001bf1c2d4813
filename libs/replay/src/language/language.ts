// What a lease does for a test that runs in several locales. Nothing else that finds, acts or checks knows of languages.
import type { MessageInitShape } from '@bufbuild/protobuf';
import type { FactResult, LanguageNotesSchema, Locator, Miss, Screen, Translation } from '@qa-agent/proto';
import type { Found } from '@qa-agent/screen';
import type { Sought } from './sought.ts';

export interface Language {
  /** Screens are read for this until the next. */
  sought: Sought;
  /** The live screen in the test's language. */
  look(drawn: Screen): Screen;
  /** An earlier screen likewise. */
  read(screen: Screen): Screen;
  /** Where several elements fit, the screen with only those read that the test's own language had. */
  narrow(screen: Screen): Screen;
  /** The last word on an element that has been found. Answers with a miss if it must not be acted on. */
  admit(screen: Screen, index: number): Promise<Found | undefined>;
  /** A goal will be replayed by this signature, whose texts may be others than those that found its element. */
  noteSignature(screen: Screen, index: number, signed: Locator): void;
  /** Only a model can say which element is meant, so there is no use in waiting. */
  readonly needsModel: boolean;
  explain(miss: Miss): Miss;
  /** For the screen on which a check ends. */
  conclude(screen: Screen, results: FactResult[]): FactResult[];
  confirm(answers: Translation[]): void;
  /** The operation of a write that was kept from leaving the browser, if one was. */
  readonly heldBack: string | undefined;
  readonly notes: MessageInitShape<typeof LanguageNotesSchema>;
}
