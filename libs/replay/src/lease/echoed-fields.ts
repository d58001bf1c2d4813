// A form that the server sends back holds what the test typed, which is no more the app's word than it was before.
import type { NetworkCall } from '@qa-agent/devices';
import type { Screen } from '@qa-agent/proto';
import { normalize, routePatternOf, sameLabel } from '@qa-agent/screen';
import type { PastAction } from './past-action.ts';

type Entry = Pick<PastAction, 'entered' | 'element'>;

/** What was entered in the pages that led to this one by nothing but POSTs with no redirect. */
function postedEntries<Past extends Entry>(
  url: string,
  history: Past[],
  loadsOf: (past: Past) => NetworkCall[],
): Past[] {
  const entries: Past[] = [];
  let isPosted = false;
  for (let at = history.length - 1; at >= 0; at--) {
    const past = history[at] as Past;
    const loads = loadsOf(past);
    if (loads.some(({ method, status = 0 }) => method !== 'POST' || (status >= 300 && status < 400))) break;
    const load = loads.at(-1);
    if (load && !isPosted && routePatternOf(load.url) !== routePatternOf(url)) break;
    isPosted ||= load !== undefined;
    if (isPosted && past.entered) entries.push(past);
  }
  return entries;
}

export function withEchoedFields<Past extends Entry>(
  screen: Screen,
  history: Past[],
  loadsOf: (past: Past) => NetworkCall[],
): Screen {
  if (!screen.elements.some(({ value, edited }) => value && !edited)) return screen;
  const entries = postedEntries(screen.url, history, loadsOf);
  if (entries.length === 0) return screen;
  const elements = screen.elements.map((field) => {
    const isEcho = ({ entered, element }: Entry): boolean =>
      element !== undefined && sameLabel(element.name, field.name) && normalize(entered) === normalize(field.value);
    return field.value && entries.some(isEcho) ? { ...field, edited: true } : field;
  });
  return { ...screen, elements };
}
