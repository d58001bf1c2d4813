// Reads the screens of a test that ran in a matrix of locales. Its own language shows what is no fault of a translation.

import { create } from '@bufbuild/protobuf';
import { type Flaw, missingTranslation, plainFlaws, textOf, textsOf, untranslatedOn } from '@qa-agent/bugs/languages';
import {
  type AuditFinding,
  AuditFindingSchema,
  RunHistorySchema,
  type Screen,
  ScreenSchema,
  SurveySchema,
} from '@qa-agent/proto';
import { containsWords } from '@qa-agent/screen';
import { getMessage, readCatalogue } from '@qa-agent/storage/artifacts';
import { recordVersion } from '@qa-agent/storage/records';
import { hashOfJson, sha256 } from '@qa-agent/text/digest';
import type { ProofreadRequest } from '../../bugs/proofread-types.ts';
import type { Backends } from '../backends.ts';

const mostFindings = 60;
const mostHomeTexts = 10_000;

const markOf = (text: string): string => sha256(text, 10);
const nameOf = ({ rule, message, identity = message }: Flaw): string => `${rule} ${identity}`;

type Place = ProofreadRequest['places'][number];

/** One at a time, since a tree can have megabytes. */
async function* screensOf(
  { artifacts }: Backends,
  places: Place[],
): AsyncGenerator<{ place: Place; screen: Screen; flaws: Flaw[] }> {
  for (const place of places) {
    const { treeKey, surveyKey } = place.screen;
    const screen = await getMessage(artifacts, ScreenSchema, treeKey);
    const survey = surveyKey ? await getMessage(artifacts, SurveySchema, surveyKey) : undefined;
    if (!screen.loading) yield { place, screen, flaws: plainFlaws(screen, survey) };
  }
}

async function noteHome(backends: Backends, key: string, places: Place[]): Promise<void> {
  const met = new Set<string>();
  for await (const { screen, flaws } of screensOf(backends, places))
    for (const text of [...flaws.map(nameOf), ...screen.elements.map(textOf)]) met.add(text);
  const homeTexts = [...met].slice(0, mostHomeTexts).map(markOf);
  await backends.history.update(key, () => create(RunHistorySchema, { version: recordVersion, homeTexts }));
}

export async function proofread(backends: Backends, request: ProofreadRequest): Promise<AuditFinding[]> {
  const { test, variant, target, bundleKey, places, typed, leftUntranslated } = request;
  const otherChoices = variant.split(' ').filter((choice) => choice !== target.locale);
  const key = hashOfJson(['home', test, target.name, otherChoices], 24);
  if (!target.sourceLocale) {
    await noteHome(backends, key, places);
    return [];
  }

  const home = new Set((await backends.history.get(key))?.homeTexts);
  const wasAtHome = (text: string): boolean => home.has(markOf(text));
  const catalogue = await readCatalogue(backends.artifacts, bundleKey, target);
  const isSameLanguage = new Intl.Locale(target.locale).language === new Intl.Locale(target.sourceLocale).language;
  const findings = new Map<string, AuditFinding>();
  function add(flaw: Flaw, { step, screen }: Partial<Place>): void {
    const { rule, message, identity = message, bounds } = flaw;
    const marks = bounds && screen?.screenshotKey ? [bounds] : [];
    const known = findings.get(nameOf(flaw));
    if (known ? known.place?.marks.length || marks.length === 0 : findings.size >= mostFindings) return;
    const place = { test, variant, step, screen, marks };
    findings.set(nameOf(flaw), create(AuditFindingSchema, { area: 'i18n', rule, message, identity, pages: 1, place }));
  }

  for await (const { place, screen, flaws } of screensOf(backends, places)) {
    const isOwn = (flaw: Flaw): boolean =>
      !wasAtHome(nameOf(flaw)) &&
      !(flaw.identity === undefined && typed.some((one) => containsWords(flaw.message, one)));
    const untranslated = untranslatedOn(screen, { catalogue, isSameLanguage, wasAtHome, typed });
    for (const flaw of [...flaws.filter(isOwn), ...untranslated]) add(flaw, place);
  }
  // A step that needed a text is sure that it is the app's wording, whatever its role.
  for (const { shown, step } of isSameLanguage ? [] : leftUntranslated) {
    const entries = catalogue ? textsOf(catalogue).sources.entriesFor(shown) : [];
    const entry = entries.find(({ translations }) => translations.length === 0);
    if (entry) add(missingTranslation(entry), places.find((place) => place.step === step) ?? { step });
  }
  return [...findings.values()];
}
