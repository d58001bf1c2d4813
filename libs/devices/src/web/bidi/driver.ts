import type { Mock, Target } from '@qa-agent/proto';
import { DeviceLost, type OpenOptions } from '../../device/index.ts';
import { BrowserLogs } from '../browser-logs.ts';
import { pageApiName } from '../page/api.ts';
import { callerOf, pageScript } from '../page-calls.ts';
import type { FramePath, PageDriver } from '../page-driver.ts';
import { Recording } from '../recording.ts';
import { cookiesOf, RequestRules } from '../request-rules.ts';
import { restoreState, type StateAccess, saveState } from '../signed-in-state.ts';
import { webDriverInput } from '../webdriver/input.ts';
import { keepDownloads } from './downloads.ts';
import { emulate, userContextOptions } from './emulation.ts';
import { BidiNetwork } from './network.ts';
import { type BidiSocket, Refusal } from './socket.ts';
import { Tabs } from './tabs.ts';

const events = [
  'browsingContext',
  'log.entryAdded',
  'network.beforeRequestSent',
  'network.responseStarted',
  'network.fetchError',
];

/** Drives a new, isolated user context over WebDriver BiDi. The browser serves one device at a time. */
export async function openBidiDriver(
  socket: BidiSocket,
  isLocal: boolean,
  target: Target,
  options: OpenOptions,
): Promise<PageDriver> {
  const { userContext } = await socket.send<{ userContext: string }>('browser.createUserContext', {
    ...userContextOptions(target),
    unhandledPromptBehavior: { default: 'ignore', beforeUnload: 'ignore', file: 'dismiss' },
  });
  const userContexts = [userContext];
  const partition = { type: 'storageKey', userContext };
  const logs = new BrowserLogs(isLocal ? options.tunnel : undefined);
  const rules = new RequestRules(target);
  const recording = options.recordVideo ? new Recording() : undefined;
  const tabs = new Tabs(socket, userContext);
  const network = new BidiNetwork(socket, tabs, logs, rules);
  const { subscription } = await socket.send<{ subscription: string }>('session.subscribe', { events });
  // What belongs to no tab of ours, such as a worker's request, must not stay paused.
  tabs.onAny<{ context?: string; isBlocked: boolean; request: { request: string } }>(
    'network.beforeRequestSent',
    ({ context, isBlocked, request: { request } }) => {
      if (isBlocked && !tabs.tabOf(context)) void socket.tell('network.continueRequest', { request });
    },
  );

  const startingCookies = cookiesOf(target).map((cookie) => ({
    ...cookie,
    value: { type: 'string', value: cookie.value },
  }));
  const setCookies = (cookies: object[] = startingCookies): Promise<unknown> =>
    Promise.all(cookies.map((cookie) => socket.attempt('storage.setCookie', { cookie, partition })));
  const viewport = { width: target.viewportWidth, height: target.viewportHeight };
  const [{ script }] = await Promise.all([
    socket.send<{ script: string }>('script.addPreloadScript', {
      functionDeclaration: `() => { ${pageScript} }`,
      userContexts,
    }),
    socket.send('browsingContext.setViewport', { viewport, devicePixelRatio: target.pixelRatio, userContexts }),
    // An older browser cannot change its locale, which matters only if the target asks for one.
    socket[target.locale === 'en-US' ? 'attempt' : 'send']('emulation.setLocaleOverride', {
      locale: target.locale,
      userContexts,
    }),
    emulate(socket, userContext, target),
    network.collectBodies(userContext),
    network.applyRules(),
    setCookies(),
  ]);
  tabs.add((await socket.send<{ context: string }>('browsingContext.create', { type: 'tab', userContext })).context);
  const removeDownloads = isLocal ? await keepDownloads(socket, userContext, tabs, logs) : undefined;

  async function evaluate(frame: FramePath, expression: string): Promise<string | undefined> {
    if (logs.overflow) throw new DeviceLost(logs.overflow);
    const missing = 'the page script is missing';
    const reply = await tabs.evaluate(frame, `window.${pageApiName} ? ${expression} : '${missing}'`);
    // Empty pages and error pages get no preload script.
    return reply === missing ? tabs.evaluate(frame, `${pageScript} ${expression}`) : reply;
  }

  async function navigate(address: string): Promise<string | undefined> {
    const url = rules.takeCredentials(address);
    await network.applyRules();
    const { context } = tabs.newest;
    const [blocked, downloads] = [logs.blockedPages.length, logs.downloads?.length];
    if (rules.blocks(url)) return `${new URL(url).origin} is not an allowed origin`;
    const failure = await tabs
      .unlessInterrupted(() => socket.send('browsingContext.navigate', { context, url, wait: 'interactive' }))
      .then(
        () => undefined,
        (error) => (error instanceof Refusal ? error.message : Promise.reject(error)),
      );
    if (logs.blockedPages.length > blocked) return `${logs.blockedPages.at(-1)} is not an allowed origin`;
    // A page that redirects itself cuts its own load short, and an error status is an answer from the app.
    const isAnswered = logs.calls.findLast(({ kind }) => kind === 'page')?.status !== undefined;
    if (!failure || logs.downloads?.length !== downloads || /abort|cancel/i.test(failure)) return undefined;
    const cause = logs.causeForPage(url, failure);
    return isAnswered && cause === failure && !/REFUSED|connectionFailure/.test(failure)
      ? undefined
      : cause.replace(/^unknown error: (Error: )?/, '');
  }

  const state: StateAccess<object> = {
    origins: tabs.origins,
    evaluate: (expression: string) => evaluate([], expression),
    readCookies: async () => (await socket.send<{ cookies: object[] }>('storage.getCookies', { partition })).cookies,
    async replaceCookies(cookies?: object[]): Promise<void> {
      await socket.send('storage.deleteCookies', { partition });
      await setCookies(cookies);
    },
    async openBlank(url?: string): Promise<void> {
      rules.blankPage = url;
      await network.applyRules();
      await tabs.send('browsingContext.navigate', { url: url ?? 'about:blank', wait: 'complete' });
    },
  };

  return {
    logs,
    recording,
    navigate,
    call: callerOf(evaluate),
    dialog: () => tabs.newest.dialog,
    isNavigating: () => tabs.newest.navigating,
    saveState: () => saveState(state),
    restoreState: (saved: string | undefined) => restoreState(state, saved),
    ...webDriverInput({
      evaluate,
      async perform(source: object): Promise<void> {
        await tabs.send('input.performActions', { actions: [source] });
      },
    }),

    async mock(mock: Mock): Promise<void> {
      rules.addMock(mock);
      await network.applyRules();
    },

    async back(): Promise<void> {
      const tab = tabs.newest;
      const moved = await tabs.send('browsingContext.traverseHistory', { delta: -1 });
      if (!moved && !tab.dialog && tab !== tabs.open[0] && tab === tabs.newest)
        await tabs.send('browsingContext.close');
    },

    async reload(): Promise<void> {
      await tabs.send('browsingContext.reload', { wait: 'interactive' });
    },

    async screenshot(): Promise<Uint8Array> {
      const atMs = Date.now();
      const format = { type: 'image/jpeg', quality: 0.7 };
      const taken = await tabs.send<{ data: string }>('browsingContext.captureScreenshot', { format });
      const jpeg = Buffer.from(taken?.data ?? '', 'base64');
      recording?.add(jpeg, atMs);
      return jpeg;
    },

    async answerDialog(accept: boolean, answer: string): Promise<void> {
      const tab = tabs.newest;
      const answered = tab.dialog;
      const reply = { context: answered?.context, accept, userText: answer || undefined };
      await socket.attempt('browsingContext.handleUserPrompt', reply);
      if (tab.dialog === answered) tab.dialog = undefined;
    },

    async close(): Promise<void> {
      await network.close();
      tabs.stopListening();
      await Promise.all([
        socket.tell('session.unsubscribe', { subscriptions: [subscription] }),
        socket.tell('script.removePreloadScript', { script }),
        socket.tell('browser.removeUserContext', { userContext }),
      ]);
      await removeDownloads?.();
    },
  };
}
