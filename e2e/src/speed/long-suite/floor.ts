// A program that sends the long suite's clicks and loads over a bare DevTools connection, with no evidence.
// Its arguments are the number of workers, and `screenshots` for one before each action.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '@qa-agent/devices/web';
import { flowsFromEnvironment } from './flows.ts';
import type { Bare } from './moves.ts';

const longestFlowMs = 15_000;
const [workers, screenshots] = process.argv.slice(2);
const { connection, close } = await launchChromium({ binary: process.env.QA_AGENT_BROWSER }, false);

/** An expression for the first truthy value of another, tried on each frame. */
const awaited = (value: string): string =>
  `new Promise((done) => { const look = () => { const found = ${value}; found ? done(found) : requestAnimationFrame(look); }; look(); })`;

const centreOf = (path: string): string =>
  `${awaited(`document.evaluate(${JSON.stringify(path)}, document).iterateNext()`)}.then((element) => {
    element.scrollIntoViewIfNeeded();
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  })`;

async function drive(sessionId: string, url: string, moves: Bare[]): Promise<void> {
  let onLoad = (): void => undefined;
  connection.listen(sessionId, { 'Page.loadEventFired': () => onLoad() });
  const nextLoad = (): Promise<void> => new Promise((resolve) => (onLoad = resolve));
  const send: typeof connection.send = (name, params) => connection.send(name, params, sessionId);
  async function read(expression: string): Promise<{ x: number; y: number }> {
    const reply = await send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
    if (reply.exceptionDetails) throw new Error(reply.result.description);
    return reply.result.value;
  }

  await Promise.all([
    send('Page.enable', {}),
    send('Emulation.setDeviceMetricsOverride', { width: 1280, height: 800, deviceScaleFactor: 1, mobile: false }),
    send('Runtime.runIfWaitingForDebugger', undefined),
  ]);
  await Promise.all([nextLoad(), send('Page.navigate', { url })]);
  for (const { click, text, enter, loads, shows, isGone } of moves) {
    if (shows) {
      await read(awaited(`${isGone ? '!' : ''}document.body.innerText.includes(${JSON.stringify(shows)})`));
      continue;
    }
    const at = click && (await read(centreOf(click)));
    if (screenshots) await send('Page.captureScreenshot', { format: 'jpeg', quality: 70, optimizeForSpeed: true });
    // Vue takes in typed text a frame late.
    else if (enter && !loads) await read('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
    const sent: Promise<unknown>[] = loads ? [nextLoad()] : [];
    for (const type of at ? (['mousePressed', 'mouseReleased'] as const) : [])
      sent.push(send('Input.dispatchMouseEvent', { type, x: 0, y: 0, ...at, button: 'left', clickCount: 1 }));
    for (const type of enter ? (['keyDown', 'keyUp'] as const) : [])
      sent.push(send('Input.dispatchKeyEvent', { type, key: 'Enter', windowsVirtualKeyCode: 13, text: '\r' }));
    await Promise.all(sent);
    if (text) await send('Input.insertText', { text });
    // Some frameworks empty the field only in the next frame, and the next text would join this one.
    if (enter && !loads) await read(awaited('!document.activeElement.value'));
  }
}

const queue = flowsFromEnvironment();
async function work(): Promise<void> {
  for (let flow = queue.shift(); flow; flow = queue.shift()) {
    const { browserContextId } = await connection.send('Target.createBrowserContext', {});
    const attached = new Promise<string>((resolve) => {
      connection.watchContext(browserContextId, ({ sessionId }) => resolve(sessionId), {});
    });
    await connection.send('Target.createTarget', { url: 'about:blank', browserContextId });
    const { name, url, moves } = flow;
    const bare = moves.map((move) => move.bare);
    const late = sleep(longestFlowMs, undefined, { ref: false }).then(() =>
      Promise.reject(new Error('it did not end')),
    );
    await Promise.race([drive(await attached, url, bare), late]).catch((cause) =>
      Promise.reject(new Error(name, { cause })),
    );
    await connection.send('Target.disposeBrowserContext', { browserContextId });
  }
}
await Promise.all(Array.from({ length: Number(workers) }, work)).finally(close);
