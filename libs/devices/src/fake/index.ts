// A device for tests: a small tree, scripted requests, and no clock but the global one, which a test can replace.
import { create } from '@bufbuild/protobuf';
import {
  Affordance,
  type Element,
  ElementSchema,
  Grouping,
  type Mock,
  type Screen,
  ScreenSchema,
  Visibility,
} from '@qa-agent/proto';
import type { Device } from '../device/device.ts';
import type { Delivery, Gesture } from '../device/gesture.ts';
import type { DeviceLogs, NetworkCall, UncaughtError } from '../device/logs.ts';
import { matchesMock } from '../device/url-rules.ts';

export interface FakeNode extends Partial<Omit<Element, '$typeName' | 'parent' | 'ref'>> {
  role: string;
  children?: FakeNode[];
  onTap?(): unknown;
  onType?(text: string): unknown;
}

export interface FakeReply {
  status?: number;
  afterMs?: number;
  body?: string;
  /** The connection breaks, or the server never answers. */
  fault?: 'dropped' | 'hangs';
}

export type FakeServer = (call: NetworkCall) => FakeReply | undefined;

/** Called for each page that loads. It answers with a function that draws the page as it is at that moment. */
export type FakeApp = (page: FakeDevice) => () => (FakeNode | false | '' | undefined)[];

export const heading = (text: string): FakeNode => ({ role: 'heading', text });
export const text = (words: string): FakeNode => ({ role: 'text', text: words });
export const notice = (words: string): FakeNode => ({
  role: 'status',
  grouping: Grouping.NOTICE,
  children: [text(words)],
});
export const row = (...children: FakeNode[]): FakeNode => ({ role: 'row', grouping: Grouping.ITEM, children });
export const button = (label: string, onTap?: () => unknown): FakeNode => ({
  role: 'button',
  name: label,
  text: label,
  accepts: [Affordance.TAPPABLE],
  onTap,
});
export const field = (name: string, value: string, onType: (text: string) => unknown): FakeNode => ({
  role: 'textbox',
  name,
  value,
  edited: value !== '',
  accepts: [Affordance.EDITABLE],
  onType,
});

export class FakeDevice implements Device {
  readonly logs: DeviceLogs;
  /** The gestures that reached the app. */
  readonly gestures: Gesture[] = [];
  readonly calls: NetworkCall[] = [];
  url = 'about:blank';
  readonly #errors: UncaughtError[] = [];
  readonly #app: FakeApp;
  readonly #server: FakeServer;
  readonly #mocks: Mock[] = [];
  readonly #timers = new Set<unknown>();
  #draw: ReturnType<FakeApp> = () => [];
  #nodes = new Map<string, FakeNode>();
  #documents = 0;

  /** A phone shows no requests. */
  constructor(app: FakeApp, server: FakeServer, showsRequests = true) {
    this.#app = app;
    this.#server = server;
    this.logs = { calls: showsRequests ? this.calls : undefined, uncaughtErrors: this.#errors };
  }

  async fetch(
    method: string,
    address: string,
    traits: Partial<NetworkCall> = {},
  ): Promise<{ ok: boolean; body: string }> {
    const url = new URL(address, this.url).href;
    const call: NetworkCall = { method, url, kind: 'data', startedAtMs: Date.now(), pending: true, ...traits };
    this.calls.push(call);
    const mock = this.#mocks.findLast((one) => matchesMock(one, method, url));
    const {
      status = 200,
      afterMs = 20,
      body = '{}',
      fault,
    } = mock ? { ...mock, fault: undefined, afterMs: mock.delayMs } : (this.#server(call) ?? {});
    await new Promise((resolve) => fault !== 'hangs' && setTimeout(resolve, afterMs));
    const outcome = fault ? { failure: 'connection reset' } : { status, reply: body, mocked: mock !== undefined };
    Object.assign(call, outcome, { pending: false, endedAtMs: Date.now() });
    return { ok: !fault && status < 400, body };
  }

  /** A timer that an input started. */
  wait(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(void this.#timers.delete(timer)), ms);
      this.#timers.add(timer);
    });
  }

  throwError(message: string, source: string = this.url): void {
    this.#errors.push({ message, source });
  }

  async load(address: string, method = 'GET'): Promise<void> {
    await this.fetch(method, address, { kind: 'page' });
    this.url = new URL(address, this.url).href;
    this.#documents++;
    this.#draw = this.#app(this);
  }

  async observe(): Promise<Screen> {
    const elements: Element[] = [];
    this.#nodes = new Map();
    let line = 0;
    const add = (node: FakeNode, parent: number, column?: number): void => {
      const { children = [], onTap: _tap, onType: _type, ...traits } = node;
      // What a node says stands in for its identity, so a notice with new words is a new one.
      const ref = `${elements[parent]?.ref}/${node.role}:${node.name ?? node.text ?? children.map((one) => one.text)}`;
      const bounds = { x: (column ?? 0) * 150, y: (column === undefined ? ++line : line) * 30, width: 140, height: 20 };
      const index =
        elements.push(create(ElementSchema, { visibility: Visibility.IN_VIEW, bounds, ...traits, parent, ref })) - 1;
      this.#nodes.set(ref, node);
      for (const [at, child] of children.entries()) add(child, index, column ?? (node.role === 'row' ? at : undefined));
    };
    add(
      {
        role: 'page',
        name: '',
        grouping: Grouping.PAGE,
        children: this.#draw().filter((node) => typeof node === 'object'),
      },
      -1,
    );
    const [documentId, pendingTimers] = [String(this.#documents), this.#timers.size];
    return create(ScreenSchema, { url: this.url, width: 1280, height: 800, elements, documentId, pendingTimers });
  }

  async act(gesture: Gesture): Promise<Delivery> {
    const node = 'at' in gesture ? this.#nodes.get(gesture.at.ref) : undefined;
    if ('at' in gesture && !node) return { outcome: 'stale' };
    this.gestures.push(gesture);
    if (gesture.kind === 'open') await this.load(gesture.url);
    else if (gesture.kind === 'type') node?.onType?.(gesture.text);
    else if (gesture.kind === 'tap') node?.onTap?.();
    return { outcome: 'delivered' };
  }

  async mock(mock: Mock): Promise<void> {
    this.#mocks.push(mock);
  }

  async screenshot(): Promise<Uint8Array> {
    return new Uint8Array();
  }

  async close(): Promise<void> {
    this.#draw = () => [];
  }
}
