// What tests ask the pool for, and what it has to give.
export type Labels = Record<string, string>;
/** For each label, the values that will do. */
export type Wanted = Record<string, string[]>;

export interface Needs {
  persona?: string;
  locks?: string[];
  /** The target's name and URL: where its account must exist, and where that is reset. */
  target?: string;
  url?: string;
  /** How that URL is reached. A password in it is a secret's name. */
  route?: { proxy: string; proxyBypass: string[]; acceptInsecureCerts: boolean };
  app?: string;
  /** Where the app is installed from. */
  install?: string;
  /** It sets up more than the app: the phone's language, a proxy, or Appium capabilities of its own. */
  reachesFurther?: boolean;
}

export interface Terms {
  /** None means every project. */
  projects: string[];
  apps: string[];
  installOrigins: string[];
}

export interface Claimant {
  project: string;
  runId: string;
  locks?: string[];
}

export interface Waiter extends Pick<Claimant, 'project' | 'runId'> {
  attemptId: string;
  wanted: Wanted;
  priority?: number;
  needs?: Needs;
}

export interface FreeDevice {
  id: string;
  labels: Labels;
  terms?: Terms | null;
  /** The lowest priority that may have it just now. */
  keptFor?: number;
}

export interface FreeAccount {
  project: string;
  persona: string;
  name: string;
  targets: string[];
}

export interface Grant<Device> {
  device: Device;
  account?: FreeAccount;
}

export interface PersonaAccount extends FreeAccount {
  problem: string;
  /** Its reset has been failing for a while. */
  isOut: boolean | null;
  lacksSecret?: boolean;
}

/** The broker's rules for who gets what. The ledger applies them under the pool's lock. */
export interface Sharing {
  /** Throws where waiting would be of no use. */
  checkCanBeServed(waiter: Waiter, devices: FreeDevice[], accounts: PersonaAccount[]): void;
  shareOut<Device extends FreeDevice>(
    queue: Waiter[],
    free: Device[],
    held: Claimant[],
    accounts: FreeAccount[],
  ): Map<Waiter, Grant<Device>>;
}
