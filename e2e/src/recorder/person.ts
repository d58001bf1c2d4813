// Uses the recorder through the calls that its pages make.

import type { DeviceProvider } from '@qa-agent/devices';
import {
  ActionKind,
  type Draft,
  type Element,
  type FactKind,
  type LiveFrame,
  type RecordingPlan,
  StudioService,
} from '@qa-agent/proto';
import { type Client, connectInProcess } from '@qa-agent/proto/rpc';
import { createLocalStudio } from '@qa-agent/runner/recorder';
import { loadSettings } from '@qa-agent/test-language';
import { expect, vi } from 'vitest';
import { type Project, sharedDevices } from '../harness/project.ts';

type Studio = Client<typeof StudioService>;
type Input = NonNullable<Parameters<Studio['sendInput']>[0]['input']>;
/** A label, a test, or the first such element after another. */
export type Wanted = string | ((element: Element) => boolean) | { after: string; the: Wanted };

export const call = { signal: new AbortController().signal };
export const patiently = { timeout: 100_000, interval: 50 };

function findIn(elements: Element[], wanted: Wanted): Element | undefined {
  if (typeof wanted === 'function') return elements.find(wanted);
  if (typeof wanted === 'object') {
    const anchor = findIn(elements, wanted.after);
    return anchor && findIn(elements.slice(elements.indexOf(anchor) + 1), wanted.the);
  }
  const named = elements.filter(({ text, name, placeholder }) => [text, name, placeholder].includes(wanted));
  return named.find(({ accepts }) => accepts.length > 0) ?? named[0];
}

export async function studioFor(
  { folder, env }: Project,
  devices: DeviceProvider = sharedDevices,
  out: string = '.',
): Promise<Studio> {
  const settings = await loadSettings({ folder, env });
  return connectInProcess(
    StudioService,
    createLocalStudio({ folder, out, settings, env, devices, say: () => undefined }),
  );
}

export class Person {
  readonly studio: Studio;
  readonly id: string;
  #frame: LiveFrame | undefined;

  constructor(studio: Studio, id: string) {
    this.studio = studio;
    this.id = id;
  }

  static async start(studio: Studio, url: string, target = ''): Promise<Person> {
    return new Person(studio, (await studio.startDraft({ url, target }, call)).draft?.id ?? '');
  }

  /** Waits for the element. `at` is across and down it. */
  async point(wanted: Wanted, at: number[] = [0.5, 0.5]): Promise<{ ref: string; at: { x: number; y: number } }> {
    const { ref, bounds } = await vi.waitFor(async () => {
      this.#frame = (await this.studio.watchDraft({ id: this.id }, call)).frame;
      const elements = this.#frame?.screen?.elements ?? [];
      const found = findIn(elements, wanted);
      if (!found) throw new Error(`not among ${elements.map(({ role, text }) => `${role} "${text}"`).join(', ')}`);
      return found;
    }, patiently);
    const { x = 0, y = 0, width = 0, height = 0 } = bounds ?? {};
    return { ref, at: { x: x + width * (at[0] ?? 0), y: y + height * (at[1] ?? 0) } };
  }

  /** Answers with the notice. */
  async offer(what: Input['what'], wanted?: Wanted, at?: number[]): Promise<string> {
    const pointer = wanted ? await this.point(wanted, at) : undefined;
    const input = { documentId: this.#frame?.screen?.documentId, pointer, what } as Input;
    return (await this.studio.sendInput({ id: this.id, input }, call)).notice;
  }

  async act(kind: ActionKind, wanted?: Wanted, more: object = {}, at?: number[]): Promise<void> {
    expect(await this.offer({ case: 'act', value: { kind, ...more } }, wanted, at)).toBe('');
  }

  tap(wanted: Wanted, at?: number[]): Promise<void> {
    return this.act(ActionKind.TAP, wanted, {}, at);
  }

  rest(wanted: Wanted): Promise<void> {
    return this.act(ActionKind.HOVER, wanted, { passing: true });
  }

  async type(value: string, wanted: Wanted): Promise<void> {
    await this.tap(wanted);
    await this.act(ActionKind.TYPE, undefined, { value });
  }

  press(value: string): Promise<void> {
    return this.act(ActionKind.PRESS, undefined, { value });
  }

  async check(wanted?: Wanted, fact: { kind?: FactKind; text?: string } = {}): Promise<void> {
    expect(await this.offer({ case: 'check', value: fact }, wanted)).toBe('');
  }

  async draft(): Promise<Draft & { plan: RecordingPlan }> {
    return (await this.studio.finishDraft({ id: this.id }, call)).draft as Draft & { plan: RecordingPlan };
  }

  async edit(change: (plan: RecordingPlan, draft: Draft) => RecordingPlan): Promise<void> {
    const draft = await this.draft();
    await this.studio.editDraft({ id: this.id, revision: draft.revision, plan: change(draft.plan, draft) }, call);
  }

  async tryIt(): Promise<Draft['trial']> {
    const { id } = await this.draft();
    await this.studio.tryDraft({ id }, call);
    await vi.waitUntil(async () => (await this.draft()).trial?.verdict, patiently);
    return (await this.draft()).trial;
  }

  /** Answers where the test was saved. */
  async approve(): Promise<string> {
    const { id, revision } = await this.draft();
    return (await this.studio.approveDraft({ id, revision }, call)).draft?.savedAs ?? '';
  }
}
