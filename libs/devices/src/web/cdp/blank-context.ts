// A new, isolated browser context that no target has touched. Only its proxy has to be chosen this early.
import type { Protocol } from 'devtools-protocol';
import type { Connection } from './connection.ts';

export type ContextProxy = Protocol.Target.CreateBrowserContextRequest;

export interface BlankContext {
  connection: Connection;
  browserContextId: string;
  /** Grows until somebody else watches the context. */
  tabs: Protocol.Target.AttachedToTargetEvent[];
  hasCrashed: boolean;
  close(): Promise<void>;
}

export async function openBlankContext(connection: Connection, proxy: ContextProxy): Promise<BlankContext> {
  const { browserContextId } = await connection.send('Target.createBrowserContext', {
    disposeOnDetach: true,
    ...proxy,
  });
  let stopWatching = (): void => undefined;
  const blank: BlankContext = {
    connection,
    browserContextId,
    tabs: [],
    hasCrashed: false,
    async close(): Promise<void> {
      stopWatching();
      if (connection.isOpen) await connection.send('Target.disposeBrowserContext', { browserContextId });
    },
  };
  const firstTab = new Promise<void>((resolve) => {
    stopWatching = connection.watchContext(
      browserContextId,
      (attached) => {
        blank.tabs.push(attached);
        resolve();
      },
      {
        'Target.targetCrashed': ({ targetId }) => {
          blank.hasCrashed ||= blank.tabs.some(({ targetInfo }) => targetInfo.targetId === targetId);
        },
      },
    );
  });
  await Promise.all([connection.send('Target.createTarget', { url: 'about:blank', browserContextId }), firstTab]).catch(
    async (error: unknown) => {
      await blank.close();
      throw error;
    },
  );
  return blank;
}
