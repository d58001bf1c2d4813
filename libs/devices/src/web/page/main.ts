// Runs in every frame, before the page's own scripts.
import { type PageApi, pageApiName } from './api.ts';
import { choose, focus, leave, nextFrame, reveal, scrollBy, scrollTo, setValue } from './controls.ts';
import { arm, disarm } from './hit-guard.ts';
import { installHooks } from './hooks.ts';
import { watchMutations } from './mutations.ts';
import { loadedDocument, observe } from './observe.ts';
import { nodeOf } from './refs.ts';
import { isValidCss } from './selectors.ts';
import { markNextFrame, passMark, watchForChanges } from './stillness.ts';
import { hasAxe, survey } from './survey.ts';
import { passTimers, watchTimers } from './timers.ts';
import { beginTyping, focusSection, paste } from './typing.ts';
import { isWired, watchScripts } from './wiring.ts';

if (!(pageApiName in window)) {
  installHooks();
  watchTimers();
  watchScripts();
  watchMutations();
  watchForChanges();
  const api: Omit<PageApi, 'installAxe'> = {
    observe,
    isValidCss,
    arm,
    disarm,
    focus,
    leave,
    beginTyping,
    focusSection,
    paste,
    passTimers,
    isWired,
    setValue,
    choose,
    reveal,
    scrollBy,
    scrollTo,
    nextFrame,
    markNextFrame,
    passMark,
    loadedDocument,
    nodeOf,
    survey,
    hasAxe,
  };
  Object.defineProperty(window, pageApiName, { value: api });
}
