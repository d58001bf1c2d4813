// Where an exploration stands after an action: what it can try next, and whether the action showed a bug.
import { createHash } from 'node:crypto';
import {
  type ActionRecord,
  Grouping,
  type LoggedCall,
  type Logs,
  type Screen,
  ScreenSchema,
  Visibility,
} from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import { isInside, routePatternOf, siteOf } from '@qa-agent/screen';
import { getMessage } from '@qa-agent/storage/artifacts';
import type { Survey, SurveyRequest } from '../../index.ts';
import type { Backends } from '../backends.ts';
import { controlsOn } from './controls.ts';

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
    heading: (headingIn(Math.max(main, 0)) ?? screen.title).slice(0, 120),
    dialog: dialog < 0 ? '' : (elements[dialog]?.name || headingIn(dialog) || 'dialog').slice(0, 120),
  };
}

/** The app took a reply of ours for its server's, so nothing that follows can be blamed on it. */
function heldIn(
  calls: LoggedCall[],
  request: SurveyRequest,
  url: string,
  action: ActionRecord | undefined,
): Survey['held'] {
  const last = calls.findLast(
    (call) =>
      ['page', 'data'].includes(call.kind) &&
      request.heldMethods.includes(call.method) &&
      call.startedAtMs >= request.openedAtMs &&
      siteOf(call.url) === siteOf(url),
  );
  if (!action || !last) return last && { request: nameOf(last), isEarlier: true };
  // What a new page sends as it loads is not the action's doing.
  const loadedAtMs = calls.findLast(({ kind, method }) => kind === 'page' && method === 'GET')?.startedAtMs ?? 0;
  const isOwn =
    last.startedAtMs >= action.startedAtMs && !(loadedAtMs >= action.startedAtMs && loadedAtMs <= last.startedAtMs);
  return { request: nameOf(last), isEarlier: !isOwn };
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
  ].map((error) => `it did something, but with an error: ${error.slice(0, 200)}`);
  return refused.length > 0 ? refused : errors.slice(0, 1);
}

export async function survey(
  { broker, evaluator, artifacts }: Backends,
  request: SurveyRequest,
  context: CallContext,
): Promise<Survey> {
  const { leaseId, unique, target, step } = request;
  const { screen: ref } = await broker.observe({ leaseId }, context);
  if (!ref) throw new Error('the broker returned no screen');
  const [screen, { logs }] = await Promise.all([
    getMessage(artifacts, ScreenSchema, ref.treeKey),
    broker.readLogs({ leaseId }, context),
  ]);
  const action = step?.actions.at(-1);
  const attempt = { steps: step ? [step] : [], unique, logs, outcome: ref };
  const [suspect, ...symptoms] =
    action && !screen.nativeDialog ? (await evaluator.detect({ attempt }, context)).suspects : [];
  const general = (template: string): string => template.replaceAll(unique, () => '${unique}');
  const { controls, forms, shape } = controlsOn(screen, target, general);
  const held = heldIn(logs?.calls ?? [], request, ref.url, action);
  return {
    screen: ref,
    route: routePatternOf(ref.url),
    ...titlesOn(screen),
    nativeDialog: screen.nativeDialog,
    documentId: screen.documentId,
    controls,
    forms,
    shape: createHash('sha256').update(shape.join('\n')).digest('hex').slice(0, 12),
    suspect,
    symptoms,
    oddities: action && logs && !suspect && !held ? odditiesOf(action, logs, ref.url) : [],
    held,
  };
}
