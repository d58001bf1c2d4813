// Logs what a tab's workers do, and its frames that have a process of their own.
import type { Protocol } from 'devtools-protocol';
import { largestBody } from '../browser-logs.ts';
import type { Connection, Session } from './connection.ts';
import type { Traffic } from './traffic.ts';

/** With no filter, since a target that is filtered out may wait for a debugger that never comes. */
export const attachToChildren = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };

export function watchChild(
  connection: Connection,
  traffic: Traffic,
  parent: Session,
  { sessionId, targetInfo }: Protocol.Target.AttachedToTargetEvent,
): void {
  const send: Session = (name, params) => connection.send(name, params, sessionId).catch(() => undefined);
  // A service worker repeats the page's own calls.
  if (!['worker', 'iframe'].includes(targetInfo.type)) {
    void send('Runtime.runIfWaitingForDebugger', undefined).then(() =>
      parent('Target.detachFromTarget', { sessionId }),
    );
    return;
  }
  connection.listen(sessionId, {
    ...traffic.handlersFor(send),
    'Target.attachedToTarget': (attached) => watchChild(connection, traffic, send, attached),
    'Target.detachedFromTarget': () => traffic.abandonFrom(send),
  });
  void send('Network.enable', { maxPostDataSize: largestBody });
  void send('Runtime.enable', undefined);
  void send('Target.setAutoAttach', attachToChildren);
  void send('Runtime.runIfWaitingForDebugger', undefined);
}
