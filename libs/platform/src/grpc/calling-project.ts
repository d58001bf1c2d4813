import { AsyncLocalStorage } from 'node:async_hooks';

/** The project that the call being served was made for. */
export const callingProject = new AsyncLocalStorage<string | undefined>();
