// Saves and restores what keeps a user signed in.
import { blankPageOn, type OriginStorage, readStorage, writeStorage } from './origin-storage.ts';

/** What a protocol must offer for it. Cookies stay in the protocol's own shape. */
export interface StateAccess<Cookie> {
  readCookies(): Promise<Cookie[]>;
  /** With none, those that the target starts with. */
  replaceCookies(cookies?: Cookie[]): Promise<void>;
  /** Answers the address with an empty page, and opens that. With none, opens about:blank. */
  openBlank(url?: string): Promise<void>;
  evaluate(expression: string): Promise<string | undefined>;
  /** Of the pages that have been open, any of which may have stored something. */
  origins: ReadonlySet<string>;
}

interface State<Cookie> {
  cookies: Cookie[];
  storage?: OriginStorage;
}

export async function saveState<Cookie>(access: StateAccess<Cookie>): Promise<string> {
  const [cookies, storage] = await Promise.all([access.readCookies(), access.evaluate(readStorage)]);
  return JSON.stringify({ cookies, storage: storage && JSON.parse(storage) } satisfies State<Cookie>);
}

export async function restoreState<Cookie extends object>(
  access: StateAccess<Cookie>,
  saved: string | undefined,
): Promise<void> {
  const state: State<Cookie> | undefined = saved === undefined ? undefined : JSON.parse(saved);
  const storages = new Map<string, OriginStorage>([...access.origins].map((origin) => [origin, { origin }]));
  if (state?.storage) storages.set(state.storage.origin, state.storage);
  for (const storage of storages.values()) {
    await access.openBlank(blankPageOn(storage.origin));
    await access.evaluate(writeStorage(storage));
  }
  await access.openBlank();
  await access.replaceCookies();
  if (!state) return;
  // The target's cookies stay this test's own: one of them says whose analytics events these are.
  const own = await access.readCookies();
  const nameOf = (cookie: Cookie): unknown => Reflect.get(cookie, 'name');
  const names = new Set(own.map(nameOf));
  await access.replaceCookies([...state.cookies.filter((cookie) => !names.has(nameOf(cookie))), ...own]);
}
