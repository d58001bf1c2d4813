/** Applies each action id at most once, however often its request is retried. */
export class Journal {
  readonly #outcomes = new Map<string, Promise<unknown>>();

  /** `work` calls `commit` just before anything reaches the app. Until then, a failed attempt may be made again. */
  once<Outcome>(id: string, work: (commit: () => void) => Promise<Outcome>): Promise<Outcome> {
    const known = this.#outcomes.get(id);
    if (known) return known as Promise<Outcome>;
    let committed = false;
    const attempt = work(() => {
      committed = true;
    });
    const remembered = attempt.catch((cause: unknown) => {
      if (!committed) this.#outcomes.delete(id);
      throw committed
        ? new Error('an action was interrupted, and whether it took effect is unknown', { cause })
        : cause;
    });
    remembered.catch(() => undefined);
    this.#outcomes.set(id, remembered);
    return attempt;
  }
}
