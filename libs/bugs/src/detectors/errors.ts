// Hard signals in the logs: crashes, error pages, failed requests and uncaught exceptions.
import { ActionKind, type ActionRecord, BugKind, type LoggedCall, type Suspect } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { isOutage } from '../traffic/index.ts';
import type { CaseFile } from './case-file.ts';

const firstLine = (text: string): string => text.trim().split('\n')[0]?.slice(0, 200) ?? '';
const withoutFragment = (url: string): string => url.replace(/#.*/, '');
const hasFailed = ({ status, failure, noise }: LoggedCall): boolean => !noise && (status >= 500 || failure !== '');

export const doing = (cause: ActionRecord | undefined): string => cause?.description ?? 'opening the app';

export function errorSignature(file: CaseFile, error: string): string {
  return file
    .general(firstLine(error))
    .replace(/https?:\/\/\S+/g, 'URL')
    .replace(/\b[\da-f-]*\d[\da-f-]*\b|\d+/gi, '0');
}

function callSignature(file: CaseFile, { method, url, status }: LoggedCall): string {
  return `${method} ${file.routeOf(url)} ${status ? `answers ${status}` : 'gets no answer'}`;
}

/** Everything in the logs that could be taken for a signal. */
export function noiseIn(file: CaseFile): string[] {
  const { calls, uncaughtErrors } = file.logs;
  const failed = calls.filter((call) => hasFailed(call) || (call.kind === 'page' && call.status >= 400));
  const signatures = [
    ...failed.map((call) => callSignature(file, call)),
    ...uncaughtErrors.map((error) => errorSignature(file, error)),
  ];
  return [...new Set(signatures)].sort();
}

/** Whether memory, which is a record of a passing run too, has named this error as new. */
function memoryNames(cause: ActionRecord | undefined, text: string): boolean {
  return cause?.newErrors.some((error) => display(error).includes(text)) ?? false;
}

export function crashes(file: CaseFile): Suspect[] {
  const cause = file.actions.at(-1);
  return file.logs.crashes.slice(0, 1).map((crash) =>
    file.suspect(cause, {
      kind: BugKind.CRASH,
      // The first line alone may say no more than that there was a crash.
      signature: [
        file.routeOf(cause?.before?.url),
        ...crash
          .split('\n')
          .slice(0, 4)
          .map((line) => errorSignature(file, line)),
      ].join('\n'),
      title: `The app crashes after ${doing(cause)}`,
      expected: 'the app keeps running',
      observed: firstLine(crash),
    }),
  );
}

export function errorPages(file: CaseFile): Suspect[] {
  const cause = file.actions.at(-1);
  const shown = withoutFragment(file.problem?.screen?.url ?? '');
  const page = file.callsAfter(cause).findLast(({ kind, url }) => kind === 'page' && withoutFragment(url) === shown);
  if (!page || page.noise || page.status === cause?.contract?.pageStatus) return [];
  // An address that the test itself gives may just be out of date, and so may a link that never worked for it.
  const isBrokenLink = page.status === 404 && cause?.action?.kind === ActionKind.TAP && file.usually(cause).length > 0;
  const mayBeOutage = isOutage(page.status);
  const signature = callSignature(file, page);
  if (!(page.status >= 500 || isBrokenLink) || file.lastPass?.noise.includes(signature)) return [];
  if (mayBeOutage && (!cause || cause.action?.kind === ActionKind.OPEN)) return [];
  const observed = `${doing(cause)} leads to an error page: ${signature}`;
  return [
    file.suspect(cause, {
      kind: BugKind.ERROR_PAGE,
      signature,
      title: `Error page: ${signature}`,
      observed,
      mayBeOutage,
    }),
  ];
}

export function failedRequests(file: CaseFile): Suspect[] {
  const last = file.actions.at(-1);
  const startedAtMs = file.unconfirmed[0]?.startedAtMs ?? 0;
  const earlier = file.logs.calls.filter((call) => call.startedAtMs < startedAtMs && hasFailed(call));
  const harmless = [...(file.lastPass?.noise ?? []), ...earlier.map((call) => callSignature(file, call))];

  return (last ? file.unconfirmed : [undefined]).flatMap((cause) => {
    const calls = file.callsAfter(cause);
    // With no passing run to compare with, only a request that was all that the action did can be blamed.
    const isWholeAction = cause !== undefined && cause === last && calls.every(hasFailed);
    return calls.flatMap((call) => {
      const signature = callSignature(file, call);
      const isNews = file.lastPass || memoryNames(cause, `${call.method} ${file.routeOf(call.url)} `);
      // The verdict has held the action's writes against its contract already.
      if (cause?.contract && call.method !== 'GET' && cause.effect?.sent.some(({ status }) => status === call.status))
        return [];
      if (cause?.contract && cause.newErrors.length === 0) return [];
      const matters = isNews ? cause === last || call.method !== 'GET' : isWholeAction && call.status >= 500;
      if (call.kind === 'page' || !hasFailed(call) || !matters) return [];
      if (harmless.includes(signature)) return [];
      return file.suspect(cause, {
        kind: BugKind.FAILED_REQUEST,
        signature,
        title: signature,
        observed: `after ${doing(cause)}, ${signature}, and ${file.problem?.observed || 'the step did not pass'}`,
        mayBeOutage: isOutage(call.status),
      });
    });
  });
}

export const thrownBy = (action: ActionRecord | undefined): string[] =>
  (action?.effect?.errors ?? []).flatMap((error) => (error.startsWith('uncaught ') ? display(error.slice(9)) : []));
export const exceptionTitle = (error: string): string => `Uncaught ${firstLine(error).replace(/^Uncaught /, '')}`;

/** No app means to show a user "TypeError: …". Texts are kept cut short, so the start has to do. */
function isOnScreen(error: string, cause: ActionRecord | undefined): boolean {
  const start = /^(?:Uncaught )?(\w+Error: .{0,30})/.exec(firstLine(error))?.[1];
  return start !== undefined && (cause?.effect?.appeared ?? []).some((text) => display(text).includes(start));
}

export function exceptions(file: CaseFile, isBlank: boolean): Suspect[] {
  const { uncaughtErrors, recentErrors } = file.logs;
  const last = file.actions.at(-1);
  const signatureOf = (error: string): string => errorSignature(file, error);
  const split = uncaughtErrors.length - recentErrors;
  const suspected = file.unconfirmed.flatMap((action) => (action.idle ? thrownBy(action) : [])).map(signatureOf);
  const earlier = uncaughtErrors
    .slice(0, split)
    .map(signatureOf)
    .filter((one) => !suspected.includes(one));
  const harmless = [...(file.lastPass?.noise ?? []), ...earlier];

  return (last ? file.unconfirmed : [undefined]).flatMap((cause) => {
    const errors =
      cause === last ? [...thrownBy(cause), ...uncaughtErrors.slice(split)] : cause?.idle ? thrownBy(cause) : [];
    // Many pages throw as they load and work all the same, so with no passing run the action must have thrown it.
    const inHandler =
      cause !== undefined && !file.callsAfter(cause).some(({ kind }) => kind === 'page') && !cause.effect?.route;
    const isPlain = isBlank || (inHandler && (cause.idle || file.problem?.check !== undefined));
    return errors.flatMap((error) => {
      const signature = signatureOf(error);
      const matters =
        isPlain || (inHandler && isOnScreen(error, cause)) || file.lastPass || memoryNames(cause, firstLine(error));
      const isUsual = cause?.contract?.errors.some((known) => signatureOf(known) === signatureOf(`uncaught ${error}`));
      if (!matters || isUsual || harmless.includes(signature)) return [];
      return file.suspect(cause, {
        kind: BugKind.UNCAUGHT_EXCEPTION,
        signature,
        title: exceptionTitle(error),
        observed: `${doing(cause)} throws ${firstLine(error)}, and ${file.problem?.observed || 'the step did not pass'}`,
      });
    });
  });
}
