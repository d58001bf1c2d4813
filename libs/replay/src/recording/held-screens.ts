// A page can show a password before anyone has typed it, so no screen is stored until all secrets are known.

import type { Device } from '@qa-agent/devices';
import { type ScreenRef, ScreenSchema } from '@qa-agent/proto';
import { type ArtifactStore, artifactKey, getMessage } from '@qa-agent/storage/artifacts';
import { capture } from '../lease/evidence.ts';
import { Lease, type LeaseTerms } from '../lease/lease.ts';

export class HeldScreens implements ArtifactStore {
  readonly #contents = new Map<string, Buffer>();

  async put(content: Uint8Array | string, extension: string): Promise<string> {
    const key = artifactKey(content, extension);
    this.#contents.set(key, Buffer.from(content));
    return key;
  }

  async get(key: string): Promise<Buffer> {
    const content = this.#contents.get(key);
    if (!content) throw new Error(`the recording has no screen ${key}`);
    return content;
  }

  keepOnly(screens: (ScreenRef | undefined)[]): void {
    const kept = new Set(screens.flatMap((screen) => [screen?.treeKey, screen?.screenshotKey]));
    for (const key of this.#contents.keys()) if (!kept.has(key)) this.#contents.delete(key);
  }

  /** Shows a held screen to a lease that has every secret, which redacts and stores it as it would a live one. */
  async store({ treeKey, screenshotKey }: ScreenRef, terms: LeaseTerms): Promise<ScreenRef> {
    const screen = await getMessage(this, ScreenSchema, treeKey);
    const device: Device = {
      observe: async () => screen,
      screenshot: async () => (screenshotKey ? this.get(screenshotKey) : new Uint8Array()),
      act: async () => ({ outcome: 'refused', why: 'the screen is a picture' }),
      logs: terms.device.logs,
      close: async () => undefined,
    };
    const lease = new Lease({ ...terms, device, target: { ...terms.target, hotspots: [] } });
    return (await capture(lease, await lease.look())).ref;
  }
}
