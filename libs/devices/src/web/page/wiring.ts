// Tells whether the code that handles an element may be still to come, as on a page that the server has drawn.
import { selfAndAncestors } from './flat-tree.ts';
import { fieldListeners, pointerListeners } from './hooks.ts';
import { controlOf } from './refs.ts';

const endedScripts = new WeakSet<EventTarget>();

export function watchScripts(): void {
  for (const type of ['load', 'error'])
    document.addEventListener(type, ({ target }) => target && endedScripts.add(target), true);
}

/** Whether one of the page's own scripts has yet to arrive. */
export function awaitsScript(): boolean {
  return [...document.scripts].some(
    (script) =>
      script.async &&
      !script.noModule &&
      /^(|module|.*script)$/.test(script.type) &&
      script.src.startsWith(`${location.origin}/`) &&
      !endedScripts.has(script),
  );
}

/** A listener on the whole page says nothing, since analytics have those. */
export function isWired(ref: string): boolean {
  const element = controlOf(ref);
  const listens = (one: Element): boolean => {
    const { onclick, oninput, onchange, onsubmit } = one as HTMLElement;
    return pointerListeners.has(one) || fieldListeners.has(one) || Boolean(onclick ?? oninput ?? onchange ?? onsubmit);
  };
  const isPage = (one: Element): boolean => one === document.body || one === document.documentElement;
  return !element || [...selfAndAncestors(element)].some((one) => !isPage(one) && listens(one));
}
