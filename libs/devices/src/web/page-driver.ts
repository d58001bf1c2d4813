import type { Device, DeviceLogs } from '../device/index.ts';
import type { PageApi, Position } from './page/api.ts';
import type { Recording } from './recording.ts';

/** The refs of the frame elements that lead from the top document to a frame. */
export type FramePath = readonly string[];

export type MouseStep =
  | ({ kind: 'move' } & Position)
  | { kind: 'down' | 'up'; button: 'left' | 'right'; clickCount: number }
  | { kind: 'pause'; ms: number };

export interface NativeDialog {
  id: number;
  type: string;
  message: string;
  /** What a prompt's field holds as it opens. */
  defaultValue?: string;
  url: string;
}

export type FileChoice = 'chosen' | 'no chooser' | 'takes one';

export type PageMethod = Exclude<keyof PageApi, 'nodeOf'>;
export type PageResult<Method extends PageMethod> = Awaited<ReturnType<PageApi[Method]>>;

/** The primitives of one browser protocol, always aimed at the newest open tab. */
export interface PageDriver extends Pick<Device, 'mock' | 'interpose' | 'saveState' | 'restoreState'> {
  /** Undefined if the document went away, or a native dialog opened, before the call returned. */
  call<Method extends PageMethod>(
    frame: FramePath,
    method: Method,
    ...args: Parameters<PageApi[Method]>
  ): Promise<PageResult<Method> | undefined>;
  mouse(steps: MouseStep[]): Promise<void>;
  type(text: string, frame: FramePath): Promise<void>;
  /** Answers false for a key that does not exist. */
  press(chord: string): Promise<boolean>;
  /** A finger's tap. Only a driver whose page has a touch screen has this. */
  touch?(at: Position): Promise<void>;
  chooseFiles(paths: string[], openChooser: () => Promise<boolean>, frame: FramePath): Promise<FileChoice>;
  /** Answers why the page could not be loaded, if it could not. */
  navigate(url: string): Promise<string | undefined>;
  back(): Promise<void>;
  reload(): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  dialog(): NativeDialog | undefined;
  answerDialog(accept: boolean, answer: string): Promise<void>;
  /** Whether the page is about to be replaced. Only a driver that can take a screenshot beside other work has this. */
  isLeaving?(): boolean;
  isNavigating(): boolean;
  /** The address of the page, while it is crashed. */
  crashedAt?(): string | undefined;
  readonly recording?: Recording;
  readonly logs: DeviceLogs;
  close(): Promise<void>;
}
