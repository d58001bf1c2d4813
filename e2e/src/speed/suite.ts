/** Running apps, and a project folder that holds their tests. */
export interface Suite {
  /** Replaces the target's, where there is one app. */
  url?: string;
  folder: string;
  paths: string[];
  /** For the Playwright spec. */
  env?: Record<string, string>;
  reset(): Promise<void>;
  stop(): Promise<void>;
}
