import type { MessageInitShape } from '@bufbuild/protobuf';
import type { LiveFrame, RecorderInputSchema } from '@qa-agent/proto';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { jpegUrl, useSurroundings } from '../studio.ts';

export type Input = MessageInitShape<typeof RecorderInputSchema>;

export interface Device {
  frame: LiveFrame | undefined;
  /** The latest picture. A frame has none while a native dialog is open. */
  picture: string | undefined;
  /** An input has not been answered yet, so the frame may be behind. */
  isBusy: boolean;
  notice: string;
  /** Why no frames arrive. */
  trouble: string;
  /** Inputs arrive in the order of these calls. */
  send(input: Input | Promise<Input>): void;
  /** Dropped unless the device has nothing else to do. */
  sendIfFree(input: Input): void;
  drained(): Promise<void>;
}

const retryMs = 2000;

export function useDevice(id: string, onEnded: () => void): Device {
  const { studio } = useSurroundings();
  const [shown, setShown] = useState<Pick<Device, 'frame' | 'picture'>>({ frame: undefined, picture: undefined });
  const [[waiting, setWaiting], [notice, setNotice], [trouble, setTrouble]] = [useState(0), useState(''), useState('')];
  const line = useRef({ tail: Promise.resolve(), length: 0, frameId: '' }).current;

  function show(frame: LiveFrame | undefined): void {
    if (!frame) return;
    line.frameId = frame.id;
    setShown(({ picture }) => ({ frame, picture: frame.jpeg.length > 0 ? jpegUrl(frame.jpeg) : picture }));
  }
  const watchOnce = useEffectEvent(async (): Promise<boolean> => {
    const { frame, ended } = await studio.watchDraft({ id, differingFrom: line.frameId });
    show(frame);
    setTrouble('');
    if (ended) onEnded();
    return !ended;
  });
  useEffect(() => {
    let isOpen = true;
    const retry = (error: Error): Promise<boolean> => {
      setTrouble(error.message);
      return new Promise((resolve) => setTimeout(resolve, retryMs, true));
    };
    // No timer paces it, because a tab in the background would slow that, and the recording would be ended.
    void (async (): Promise<void> => {
      while (isOpen && (await watchOnce().catch(retry)));
    })();
    return () => {
      isOpen = false;
    };
  }, []);

  function enqueue(input: Input | Promise<Input>, onNotice: (text: string) => void): Promise<void> {
    line.length++;
    line.tail = line.tail.then(async () => {
      try {
        const answer = await studio.sendInput({ id, input: await input });
        show(answer.frame);
        if (answer.notice) onNotice(answer.notice);
      } catch (error) {
        onNotice((error as Error).message);
      }
      line.length--;
    });
    return line.tail;
  }

  return {
    ...shown,
    isBusy: waiting > 0,
    notice,
    trouble,
    send(input: Input | Promise<Input>): void {
      setNotice('');
      setWaiting((count) => count + 1);
      void enqueue(input, setNotice).then(() => setWaiting((count) => count - 1));
    },
    sendIfFree(input: Input): void {
      if (line.length === 0) void enqueue(input, () => undefined);
    },
    drained: () => line.tail,
  };
}
