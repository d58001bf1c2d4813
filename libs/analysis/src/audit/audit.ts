import { create } from '@bufbuild/protobuf';
import { clippedTexts, type Flaw, rawTexts, wrongDirection } from '@qa-agent/bugs/languages';
import { BundleSchema, type RunAudit, RunAuditSchema } from '@qa-agent/proto';
import { faintTexts, flawsOn, type VisualFlaw } from '@qa-agent/screen';
import { type ArtifactStore, getMessage, needsCatalogue } from '@qa-agent/storage/artifacts';
import { namelessControls, smallTargets } from './accessibility.ts';
import { axeFlaws } from './axe-flaws.ts';
import { Coverage } from './coverage.ts';
import { FindingList } from './finding.ts';
import { slowSteps, worseVitals } from './performance.ts';
import { asLost, placesOf, type Sight, type StoredRun, sightAt, surveysOf } from './sights.ts';
import { byCatalogues, Translations } from './untranslated.ts';

const mostScreens = 5000;

/** The rules that need only a tree and a screenshot. Where axe-core ran, they add only what it cannot see. */
async function ownAccessibility(sight: Sight, artifacts: ArtifactStore, coverage: Coverage): Promise<Flaw[]> {
  const { screen, ref } = sight;
  const hadAxe = coverage.hadAxe(sight);
  // The ref of an element inside a frame is a path.
  const flaws = [...namelessControls(screen), ...smallTargets(screen)].filter(
    ({ element }) => !hadAxe || element.ref.includes('/'),
  );
  if (!ref.screenshotKey || screen.nativeDialog) return flaws;
  const faint = await artifacts
    .get(ref.screenshotKey)
    .then((jpeg) => faintTexts(screen, jpeg))
    .catch((error: Error) => asLost(error) ?? coverage.noteLost() ?? []);
  const isNews = ({ elements: [index = 0] }: VisualFlaw): boolean =>
    !coverage.axeCalledFaint(screen.elements[index]?.text ?? '');
  return [...flaws, ...faint.filter(isNews)];
}

/** Cut and faint texts are found by the survey and the screenshot, which see more of them. */
function obstructions({ screen }: Sight): Flaw[] {
  return flawsOn(screen)
    .filter(({ rule, mayBeMeant }) => !mayBeMeant && rule !== 'cut-off' && rule !== 'contrast')
    .map(({ rule, message, cause, bounds }) => ({ rule, message, identity: cause, bounds }));
}

/** Reads only what the run stored. `earlier` are the runs to compare its times with. */
export async function auditRun(stored: StoredRun, earlier: StoredRun[]): Promise<RunAudit> {
  const { run, artifacts } = stored;
  const written = (await getMessage(artifacts, BundleSchema, run.bundleKey).catch(asLost))?.tests ?? [];
  const surveys = await surveysOf(stored);
  const surveysByKey = new Map(surveys.map(({ ref, survey }) => [ref.surveyKey, survey]));
  const [findings, translations, coverage] = [new FindingList(), new Translations(), new Coverage(surveys)];

  const places = placesOf(run);
  for (const place of places.slice(0, mostScreens)) {
    const sight = await sightAt(place, artifacts);
    if (!sight) coverage.noteLost();
    if (!sight || sight.screen.elements.length <= 1) continue;
    const { screen, ref } = sight;
    const target = written[place.position]?.target;
    const survey = surveysByKey.get(ref.surveyKey);
    const accessibility = [
      ...(survey ? axeFlaws(survey) : []),
      ...(await ownAccessibility(sight, artifacts, coverage)),
      ...obstructions(sight),
    ];
    const layout = survey ? [...clippedTexts(survey), ...wrongDirection(survey, screen)] : [];
    for (const flaw of accessibility) findings.add('accessibility', place, flaw);
    for (const flaw of [...rawTexts(screen), ...layout]) findings.add('i18n', place, flaw);
    if (place.test.variant && !target?.translations.length) translations.add(sight, target?.locale.split('-')[0] ?? '');
    coverage.note(sight, target);
  }
  for (const [place, flaw] of [...translations.untranslated(), ...byCatalogues(run, written)])
    findings.add('i18n', place, flaw);

  const earlierSurveys = [];
  for (const one of earlier) earlierSurveys.push(await surveysOf(one));
  const earlierRuns = earlier.map((one) => one.run);
  const [times, vitals] = [slowSteps(run, earlierRuns), worseVitals(surveys, earlierSurveys)];
  for (const flaw of [...vitals.flaws, ...times.flaws]) findings.add('performance', flaw.place, flaw);

  const unchecked = coverage.unchecked({
    languages: translations.canCompare || written.some(({ target }) => target && needsCatalogue(target)),
    times: times.compared > 0,
    vitals: vitals.compared > 0,
    screensLeftOut: Math.max(0, places.length - mostScreens),
  });
  return create(RunAuditSchema, { version: 1, findings: findings.all, unchecked, screens: coverage.screens });
}
