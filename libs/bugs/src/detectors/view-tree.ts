// Hard signals in the view tree: a page with nothing on it, and a control that has stopped working.
import { ActionKind, type ActionRecord, BugKind, type Screen, type Suspect } from '@qa-agent/proto';
import type { CaseFile } from './case-file.ts';
import { doing } from './errors.ts';

export function isBlank(file: CaseFile, screen: Screen | undefined): boolean {
  if (!screen || screen.loading || screen.nativeDialog || !/^https?:/.test(screen.url)) return false;
  const recent = file.trafficAfter(file.actions.at(-1));
  // What earlier pages were refused too, and did without, explains nothing.
  const earlier = file.logs.calls.filter((call) => call.kind === 'data' && call.status > 0 && !recent.includes(call));
  const calls = recent.filter((call) => !earlier.some(({ url, status }) => url === call.url && status === call.status));
  const isEmpty = screen.elements.slice(1).every(({ role, name, text }) => role === 'group' && !name && !text);
  // A page that is still waiting, or that was refused, is slow or out of date and not blank.
  return (
    isEmpty &&
    !screen.elements[0]?.text &&
    !calls.some(({ pending, status }) => pending || (status >= 400 && status < 500) || status > 501)
  );
}

export function blankPage(file: CaseFile, screen: Screen | undefined): Suspect[] {
  const cause = file.actions.at(-1);
  const wasLedThere = cause !== undefined && cause.action?.kind !== ActionKind.OPEN;
  if (!isBlank(file, screen) || !(file.lastPass || wasLedThere)) return [];
  const route = file.routeOf(screen?.url);
  const observed = `after ${doing(cause)}, the page shows nothing`;
  return [file.suspect(cause, { kind: BugKind.BLANK_PAGE, signature: route, title: `${route} is blank`, observed })];
}

export function controlOf({ action }: ActionRecord): string {
  const { role = 'key', text, name } = action?.element?.signature ?? {};
  return `${role} ${JSON.stringify(text || name || action?.value || '')}`;
}

/** On a busy machine, a request and its effect can both come after the action was taken to be idle. */
export function changedLate(file: CaseFile, action: ActionRecord): boolean {
  const next = file.actions[file.actions.indexOf(action) + 1]?.before ?? file.steps.at(-1)?.check?.screen;
  return next !== undefined && next.fingerprint !== action.before?.fingerprint && file.callsAfter(action).length > 0;
}

export function didNothing(file: CaseFile, action: ActionRecord): boolean {
  const { requested, sideEffects = [] } = action.effect ?? {};
  return action.idle && !requested && sideEffects.length === 0 && file.callsAfter(action).length === 0;
}

export function deadControls(file: CaseFile): Suspect[] {
  return file.unconfirmed.flatMap((action) => {
    const usual = file.usually(action);
    const usedToWork = action.lostEffect || (usual.length > 0 && usual.every(({ changed }) => changed));
    // An effect that came late shows on the next screen that was looked at.
    const next = file.actions[file.actions.indexOf(action) + 1]?.before ?? file.problem?.screen;
    const stayed = next?.fingerprint === action.after?.fingerprint;
    if (!didNothing(file, action) || !usedToWork || !stayed) return [];
    const [control, route] = [file.general(controlOf(action)), file.routeOf(action.before?.url)];
    const appeared = usual[0]?.appeared;
    return file.suspect(action, {
      kind: BugKind.DEAD_CONTROL,
      signature: `${route} ${control}`,
      title: `The ${control} on ${route} does nothing`,
      expected: `${action.description} ${appeared ? `brings up ${JSON.stringify(appeared)}` : 'changes the screen'}, as it did when the test last passed`,
      observed: 'nothing changes, and no request is made',
      bounds: action === file.actions.at(-1) ? action.bounds : undefined,
    });
  });
}
