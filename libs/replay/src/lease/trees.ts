import { type Screen, ScreenSchema } from '@qa-agent/proto';
import { type ArtifactStore, getMessage, putMessage } from '@qa-agent/storage/artifacts';

const mostKept = 12;

/** Stores each view tree once, and keeps the latest at hand for the checks that look back at them. */
export class Trees {
  readonly #artifacts: ArtifactStore;
  #latest: { screen: Screen; key: string }[] = [];

  constructor(artifacts: ArtifactStore) {
    this.#artifacts = artifacts;
  }

  async put(screen: Screen): Promise<string> {
    const known = this.#latest.find((kept) => kept.screen === screen);
    if (known) return known.key;
    const key = await putMessage(this.#artifacts, ScreenSchema, screen);
    this.#latest = [...this.#latest, { screen, key }].slice(-mostKept);
    return key;
  }

  async get(key: string): Promise<Screen> {
    return this.#latest.find((kept) => kept.key === key)?.screen ?? getMessage(this.#artifacts, ScreenSchema, key);
  }
}
