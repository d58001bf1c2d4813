// Runs in the page. Makes a change's edit, and tells the proxy whether the sentence is true of what is shown.
import * as tools from './page-tools.ts';

export interface Orders {
  reportTo: string;
  truth: string;
  before?: string;
  edit?: string;
}

export interface Testimony {
  at: number;
  /** Absent where the page lacks what the sentence is about. */
  holds?: boolean;
  edited: boolean;
}

function attempt(code: string, before?: unknown): unknown {
  const run = new Function('before', ...Object.keys(tools), code);
  try {
    return run(before, ...Object.values(tools));
  } catch {
    return undefined;
  }
}

export function witness({ reportTo, truth, before, edit }: Orders): void {
  let [edited, told] = [false, ''];
  const observer = new MutationObserver(look);

  // A window's name outlives a page, and unlike storage it is no effect of an action.
  function firstValue(): unknown {
    if (before && !window.name.startsWith(location.origin)) {
      const value = attempt(`return ${before}`);
      if (value === undefined) return undefined;
      window.name = location.origin + JSON.stringify(value);
    }
    return before && JSON.parse(window.name.slice(location.origin.length));
  }

  function look(): void {
    if (edit && !edited) {
      attempt(edit);
      edited = observer.takeRecords().length > 0;
    }
    const holds = attempt(`return ${truth}`, firstValue()) as boolean | undefined;
    if (told === `${holds} ${edited}`) return;
    told = `${holds} ${edited}`;
    const testimony: Testimony = { at: performance.timeOrigin + performance.now(), holds, edited };
    // Asked for as a picture, so that it is not taken for the app's data or for a write.
    new Image().src = reportTo + encodeURIComponent(JSON.stringify(testimony));
  }

  addEventListener('DOMContentLoaded', () => {
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    look();
  });
  addEventListener('load', look);
}
