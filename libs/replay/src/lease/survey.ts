// Keeps what an audit needs. A quick survey is taken once for each page; `audit` asks for axe-core on each screen.

import { type Screen, type ScreenRef, type Survey, SurveySchema, type SurveySpot } from '@qa-agent/proto';
import { fingerprintOf, noticesOn, placeOf } from '@qa-agent/screen';
import { putMessage } from '@qa-agent/storage/artifacts';
import type { Redactor } from '@qa-agent/text/secrets';
import type { Lease } from './lease.ts';

type SurveyRef = Partial<Pick<ScreenRef, 'surveyKey' | 'surveyMs'>>;

const surveyed = new WeakMap<Lease, Set<string>>();

function redacted(survey: Survey, redact: Redactor): Survey {
  const clean = (spot: SurveySpot): SurveySpot => ({
    ...spot,
    markup: redact(spot.markup).slice(0, 120),
    text: redact(spot.text).slice(0, 200),
    detail: redact(spot.detail).slice(0, 300),
  });
  return {
    ...survey,
    language: redact(survey.language),
    loadedPath: redact(survey.loadedPath),
    clipped: survey.clipped.map(clean),
    backwards: survey.backwards.map(clean),
    violations: survey.violations.map((violation) => ({ ...violation, spots: violation.spots.map(clean) })),
  };
}

/** axe-core can take seconds, in which a toast that the test needs would fade. */
function hasFreshToast(lease: Lease, screen: Screen): boolean {
  const { noticesBefore, effect } = lease.history.at(-1) ?? {};
  const isNew = (key: string): boolean => noticesBefore?.has(key) === false;
  return !effect?.route && [...noticesOn(screen).keys()].some(isNew);
}

/** Answers with nothing where this screen needs no survey. A page that cannot be surveyed never fails its test. */
export async function surveyIfDue(lease: Lease, screen: Screen): Promise<SurveyRef> {
  if (!lease.device.survey || screen.loading || screen.nativeDialog) return {};
  const isThorough = lease.target.audit && !hasFreshToast(lease, screen);
  const subject = `${screen.documentId} ${isThorough ? fingerprintOf(screen) : placeOf(screen)}`;
  const done = surveyed.get(lease) ?? new Set();
  if (done.has(subject)) return {};
  surveyed.set(lease, done.add(subject));
  const startedAtMs = Date.now();
  const survey = await lease.device.survey(isThorough).catch(() => undefined);
  const surveyKey = survey && (await putMessage(lease.artifacts, SurveySchema, redacted(survey, lease.redact)));
  return { surveyKey: surveyKey ?? '', surveyMs: Date.now() - startedAtMs };
}
