// Where an exploration stands after an action: what it can try next, and whether the action showed a bug.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type ActionRecord,
  BugKind,
  FactKind,
  FactSchema,
  Grouping,
  type LoggedCall,
  type Logs,
  type Screen,
  ScreenSchema,
  type StepResult,
  type Suspect,
  Visibility,
} from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import {
  ancestorsOf,
  elementAt,
  isInside,
  maskVarying,
  routePatternOf,
  sameLabel,
  signatureOf,
  siteOf,
  verifyFact,
} from '@qa-agent/screen';
import { getMessage } from '@qa-agent/storage/artifacts';
import { clip } from '@qa-agent/text/clip';
import { display } from '@qa-agent/text/templates';
import { isRefused } from '../../explore/held.ts';
import type { SentSurvey, Survey, SurveyRequest } from '../../index.ts';
import type { Backends } from '../backends.ts';
import { controlsOn, hashOf, type Naming, type Placed, withoutUniques } from './controls.ts';
import { grossFlaws } from './flaws.ts';
import { ownRecordsOn } from './own-records.ts';

const nameOf = ({ method, url }: LoggedCall): string => `${method} ${routePatternOf(url)}`;

function titlesOn(screen: Screen): { heading: string; dialog: string } {
  const { elements } = screen;
  const isFront = ({ visibility }: Screen['elements'][number]): boolean => visibility !== Visibility.BEHIND_MODAL;
  const headingIn = (container: number): string | undefined =>
    elements.find(({ role }, at) => role === 'heading' && isInside(screen, at, container))?.text;
  const main = elements.findIndex(({ role }) => role === 'main');
  // A dialog that leaves the page usable, such as a cookie banner, makes no screen of its own.
  const dialog = elements.every(isFront)
    ? -1
    : elements.findLastIndex((one) => one.grouping === Grouping.DIALOG && isFront(one));
  return {
    heading: clip(headingIn(Math.max(main, 0)) ?? screen.title, 120),
    dialog:
      dialog < 0
        ? ''
        : clip(
            elements[dialog]?.name ||
              headingIn(dialog) ||
              display(signatureOf(screen, dialog).dialog ?? '') ||
              'untitled',
            120,
          ),
  };
}

/** The app took a reply of ours for its server's, so nothing that follows can be blamed on it. It never sees that to a plain form. */
function heldIn(
  calls: LoggedCall[],
  request: SurveyRequest,
  url: string,
  action: ActionRecord | undefined,
): Survey['held'] {
  const isLoad = ({ kind, method }: LoggedCall): boolean => kind === 'page' && method === 'GET';
  // A page knows nothing of what was held back from the one before it.
  const pageLoad = calls.findLast((call) => isLoad(call) && call.startedAtMs < (action?.startedAtMs ?? Infinity));
  const sinceMs = Math.max(request.openedAtMs, pageLoad?.startedAtMs ?? 0);
  const held = calls.filter(
    (call) =>
      (call.kind === 'data' || (call.kind === 'page' && call.startedAtMs >= (action?.startedAtMs ?? Infinity))) &&
      request.heldMethods.includes(call.method) &&
      call.startedAtMs >= sinceMs &&
      (request.target?.mobile || siteOf(call.url) === siteOf(url)),
  );
  const last = held.at(-1);
  const isMisled = held.some(({ kind, method }) => kind === 'data' && !isRefused(method));
  const mayGoOn = !isMisled && request.heldMethods.includes('POST');
  if (!action || !last) return last && { request: nameOf(last), isEarlier: true, isPage: false, mayGoOn };
  // What a new page sends as it loads is not the action's doing.
  const loadedAtMs = calls.findLast(isLoad)?.startedAtMs ?? 0;
  const isOwn =
    last.startedAtMs >= action.startedAtMs && !(loadedAtMs >= action.startedAtMs && loadedAtMs <= last.startedAtMs);
  // Nor is what the page saves by a timer of its own.
  const isByItself = mayGoOn && !action.effect?.requested && !action.effect?.requestsUnseen;
  return { request: nameOf(last), isEarlier: !isOwn || isByItself, isPage: last.kind === 'page', mayGoOn };
}

function odditiesOf(action: ActionRecord, { calls, uncaughtErrors, recentErrors }: Logs, url: string): string[] {
  const page = calls.findLast(
    (call) => call.kind === 'page' && call.startedAtMs >= action.startedAtMs && call.url === url,
  );
  const refused =
    page && page.status >= 400 ? [`it leads to a page with status ${page.status}, which may be meant`] : [];
  const split = uncaughtErrors.length - recentErrors;
  const isNew = (call: LoggedCall): boolean =>
    !calls.some(
      (one) => one.startedAtMs < action.startedAtMs && one.status === call.status && nameOf(one) === nameOf(call),
    );
  const errors = [
    ...calls
      .filter((call) => call.kind === 'data' && !call.noise && call.status >= 500 && isNew(call))
      .map((call) => `${nameOf(call)} answers ${call.status}`),
    ...uncaughtErrors.slice(split).filter((error) => uncaughtErrors.indexOf(error) >= split),
  ].map((error) => `it did something, but with an error: ${clip(error, 200)}`);
  return refused.length > 0 ? refused : errors.slice(0, 1);
}

function namingFor({ unique, otherUniques }: SurveyRequest): Naming {
  const replacing = (uniques: string[]) => (template: string) =>
    uniques.reduce((text, one) => text.replaceAll(one, () => '${unique}'), template);
  return { general: replacing([unique]), masked: replacing([unique, ...otherUniques]) };
}

/** Those that neither data nor the moment changes. */
function lastingTexts(screen: Screen, { masked }: Naming): string[] {
  const isPassing = (at: number): boolean => [Grouping.ITEM, Grouping.NOTICE].includes(elementAt(screen, at).grouping);
  return screen.elements.flatMap(({ text, ticking }, at) =>
    text && !ticking && ![at, ...ancestorsOf(screen, at)].some(isPassing) ? maskVarying(masked(text)) : [],
  );
}

function newsIn(before: Screen, after: Screen, appeared: string[]): string | undefined {
  const shows = (screen: Screen, text: string): boolean =>
    verifyFact(screen, create(FactSchema, { kind: FactKind.SHOWS, text })).result.holds;
  return appeared.find((text) => /\p{L}{2}/u.test(text) && !shows(before, text) && shows(after, text));
}

function usedBy(
  tested: SurveyRequest['tested'],
  screen: Screen,
  controls: Placed[],
): Pick<Survey, 'touched' | 'checked'> {
  const { elementIndex, facts = [] } = tested ?? {};
  const around = elementIndex === undefined ? [] : [elementIndex, ...ancestorsOf(screen, elementIndex)];
  const [touched] = around.flatMap((at) => controls.find(({ index }) => index === at) ?? []);
  const named = facts.filter(({ kind }) => kind !== FactKind.LACKS && kind !== FactKind.AT_ROUTE);
  const isNamed = ({ label, index }: Placed): boolean =>
    named.some(
      (fact) =>
        sameLabel(display(fact.text), display(label)) &&
        verifyFact(screen, fact).witnesses.some((at) => at === index || isInside(screen, at, index)),
    );
  return { touched: touched?.key, checked: controls.filter(isNamed).map(({ key }) => key) };
}

/** A row or a tooltip changes as the pointer comes, so a tap that only threw can seem to have done something. */
function asIfIdle(step: StepResult | undefined): StepResult | undefined {
  const last = step?.actions.at(-1);
  const { errors = [], requested, route } = last?.effect ?? {};
  const isQuiet = last?.action?.kind === ActionKind.TAP && errors.length > 0 && !requested && !route;
  return step && last && isQuiet ? { ...step, actions: [{ ...last, idle: true }] } : undefined;
}

export async function survey(backends: Backends, request: SurveyRequest, context: CallContext): Promise<SentSurvey> {
  const [{ broker, evaluator, artifacts }, { leaseId, unique, target, step, tested }] = [backends, request];
  const ref = tested?.screen ?? (await broker.observe({ leaseId }, context)).screen;
  if (!ref) throw new Error('the broker returned no screen');
  const action = step?.actions.at(-1);
  const appeared = action?.effect?.appeared ?? [];
  const [screen, before, { logs }] = await Promise.all([
    getMessage(artifacts, ScreenSchema, ref.treeKey),
    action?.before && appeared.length > 0 ? getMessage(artifacts, ScreenSchema, action.before.treeKey) : undefined,
    tested ? { logs: undefined } : broker.readLogs({ leaseId }, context),
  ]);
  const suspectsOf = async (one: StepResult | undefined): Promise<Suspect[]> =>
    one && action && !screen.nativeDialog
      ? (await evaluator.detect({ attempt: { steps: [one], unique, logs, outcome: ref } }, context)).suspects
      : [];
  const [suspect, ...symptoms] = await suspectsOf(step);
  const unsure = suspect ? [] : await suspectsOf(asIfIdle(step));
  const naming = namingFor(request);
  const { controls, forms, shape } = controlsOn(screen, target, naming);
  const held = heldIn(logs?.calls ?? [], request, ref.url, action);
  const { heading, dialog } = titlesOn(screen);
  const known = new Set(request.knownHashes);
  // With its name, or a tick that moves to the next radio button would leave the list as it was.
  const states = screen.elements.flatMap(({ name, value, checked, selected, expanded }) =>
    value || checked || selected || expanded ? [[name, value, checked, selected, expanded]] : [],
  );
  return {
    screen: ref,
    // An app's screens have no address, and go by their titles.
    route: target?.mobile
      ? naming.masked(heading).replace(/\d+/g, '#')
      : withoutUniques(routePatternOf(ref.url), naming),
    isPosted: (logs?.calls.findLast(({ kind }) => kind === 'page')?.method ?? 'GET') !== 'GET',
    heading: naming.masked(heading),
    dialog: naming.masked(dialog),
    nativeDialog: screen.nativeDialog,
    documentId: screen.documentId,
    locale: screen.locale,
    controls: controls.map(({ index: _, ...control }) => {
      const hash = hashOf(control);
      return known.has(hash) ? hash : { ...control, hash };
    }),
    forms,
    shape: hashOf(shape),
    look: hashOf(shape, lastingTexts(screen, naming)),
    ...ownRecordsOn(screen, [unique, ...request.otherUniques]),
    state: hashOf(states),
    ...usedBy(tested, screen, controls),
    news: before && newsIn(before, screen, appeared),
    suspect,
    symptoms,
    thrown: held && !held.isEarlier ? undefined : unsure.find(({ kind }) => kind === BugKind.UNCAUGHT_EXCEPTION),
    flaws: await grossFlaws(backends, request, screen, ref),
    oddities: action && logs && !suspect && !held ? odditiesOf(action, logs, ref.url) : [],
    held,
  };
}
