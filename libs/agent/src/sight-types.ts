import type { JudgeChangesResponse, Rect, ScreenChange, ScreenRef, Suspect } from '@qa-agent/proto';

/** A screen that a test came to. */
export interface Shot {
  /** The same in every run of the test. */
  place: string;
  stepIndex: number;
  /** The action that was about to be taken on it. */
  actionId?: string;
  ref: ScreenRef;
  /** What the last action was on, where the pointer may still rest. */
  pointer?: Rect;
}

export interface LookRequest {
  key: { test: string; target: string; variant: string };
  file: string;
  script: string;
  /** The browser, or the kind of phone. */
  device: string;
  unique: string;
  shots: Shot[];
  /**
   * `renew` also takes screens that have only gained things as the baseline, and `accept` takes every change and flaw.
   * `compare` saves nothing, and `flaws` compares nothing but those.
   */
  mode: 'keep' | 'renew' | 'accept' | 'compare' | 'flaws';
}

export interface Look {
  /** Flaws that geometry proves, and changes that the reasoner has called flaws. One for each cause. */
  suspects: Suspect[];
  /** Changes that the reasoner has not been asked about, with the signatures that they would have as suspects. */
  open: { change: ScreenChange; signature: string; stepIndex: number }[];
  accepted: { stepIndex: number; text: string }[];
}

export interface SightActivities {
  /** Compares a passing attempt's screens with their baselines, and saves those that are new. It asks no model. */
  look(request: LookRequest): Promise<Look>;
  /** Keeps the answers, for the next look. */
  judgeChanges(changes: ScreenChange[]): Promise<JudgeChangesResponse>;
}
