import type { Device, Egress } from '@qa-agent/devices';
import {
  ActionKind,
  BundleSchema,
  type Fact,
  type Picking,
  type Reversal,
  type Screen,
  type Target,
  Visibility,
} from '@qa-agent/proto';
import { noticesOn, parseSelector, subtreeOf } from '@qa-agent/screen';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';
import { createRedactor, type Redactor } from '@qa-agent/text/secrets';
import { display, escapeForJson, literal, reveal } from '@qa-agent/text/templates';
import { OneTimeCodes } from '../data/codes/one-time-codes.ts';
import type { SpendCode } from '../data/codes/spent-codes.ts';
import { Inbox } from '../data/email/inbox.ts';
import type { Language } from '../language/language.ts';
import type { Sought } from '../language/sought.ts';
import { isPageLoad, RequestWatch } from '../wait/request-watch.ts';
import { withEchoedFields } from './echoed-fields.ts';
import { FoundCredentials } from './found-credentials.ts';
import { withHotspots } from './hotspots.ts';
import { Journal } from './journal.ts';
import type { PastAction } from './past-action.ts';
import { People } from './people.ts';
import { redactScreen } from './redact-screen.ts';
import { Trees } from './trees.ts';

export interface LeaseTerms {
  device: Device;
  /** Opens a device like the first, for a further person. */
  openAnother?: () => Promise<Device>;
  target: Target;
  bundleKey: string;
  secrets: ReadonlyMap<string, string>;
  artifacts: ArtifactStore;
  spendCode?: SpendCode;
  egress?: Egress;
}

/** A check that has held since the last action. */
export interface HeldCheck {
  batchId: string;
  facts: Fact[];
  screen: Screen;
  atMs: number;
  /** How many errors the page had thrown since the action. */
  errorsBefore: number;
}

// A check is compared with the screens before this many of the latest actions.
const screensKept = 10;

/** One test's hold on a device. Every screen passes through here, so that none leaves with a secret in it. */
export class Lease {
  readonly device: People;
  readonly target: Target;
  readonly artifacts: ArtifactStore;
  readonly egress: Egress | undefined;
  readonly redact: Redactor = (text) => this.#redactor(text);
  readonly codes: OneTimeCodes;
  readonly inbox: Inbox | undefined;
  readonly found: FoundCredentials = new FoundCredentials(this);
  readonly journal = new Journal();
  readonly requests: RequestWatch;
  readonly trees: Trees;
  /** The keys of its screenshots, in order. */
  readonly screenshots: string[] = [];
  /** An action's ordinal is its place here, from 1. */
  readonly history: PastAction[] = [];
  readonly heldChecks: HeldCheck[] = [];
  readonly reversals: Reversal[] = [];
  /** Fields that a secret was typed into, by ref, with what to show. A field may reshape a secret past recognition. */
  readonly secretFields = new Map<string, string>();
  /** The latest screen as the device gave it. Only for reading back what was typed. */
  unredacted: Screen | undefined;
  /** Set for a test that runs in several locales. */
  language: Language | undefined;
  readonly #terms: LeaseTerms;
  readonly #secrets: Map<string, string>;
  #redactor: Redactor;
  #selectors: string[] = [];
  #seen: Screen | undefined;
  readonly #noticesSeen = new Map<string, string>();

  constructor(terms: LeaseTerms) {
    this.#terms = terms;
    this.device = new People(terms.device, terms.openAnother);
    this.target = terms.target;
    this.artifacts = terms.artifacts;
    this.egress = terms.egress;
    this.#secrets = new Map(terms.secrets);
    this.#redactor = createRedactor(terms.secrets);
    this.codes = new OneTimeCodes(this, terms.spendCode);
    this.inbox = terms.target.mailbox && new Inbox(terms.target.mailbox, this);
    this.trees = new Trees(terms.artifacts);
    this.requests = new RequestWatch(terms.device.logs, terms.target, this.redact);
    // A secret can show between two looks, so no frame of a live recording could be trusted.
    if (this.hasSecrets) this.device.hideFromVideo(true);
  }

  get hasSecrets(): boolean {
    return this.#secrets.size > 0;
  }

  /** Leaves credentials that the test does not know, for a reader that must use them and stores nothing. */
  redactorOfSecrets(): Redactor {
    return createRedactor(this.#secrets, () => []);
  }

  /** For a secret that comes up during the test. An earlier one of that name stays hidden too. */
  keepSecret(name: string, value: string): void {
    const earlier = this.#secrets.get(name);
    if (earlier && earlier !== value) this.#secrets.set(`${name}.${this.#secrets.size}`, earlier);
    this.#redactor = createRedactor(this.#secrets.set(name, value));
    this.#seen = undefined;
    this.device.hideFromVideo(true);
  }

  get typed(): string[] {
    return this.history.flatMap(({ kind, entered }) => (kind === ActionKind.TYPE && entered ? entered : []));
  }

  /** From now on, screens in another language are read back for these texts. */
  seek(sought: () => Sought): void {
    if (!this.language) return;
    this.language.sought = sought();
    this.rereadHistory();
  }

  read(screen: Screen): Screen {
    return this.language?.read(screen) ?? screen;
  }

  /** Two screens can be compared only if they are read alike. */
  rereadHistory(): void {
    for (const past of this.history.slice(-screensKept))
      Object.assign(past, {
        before: past.before && this.read(past.before),
        unanswered: past.unanswered && this.read(past.unanswered),
      });
  }

  async look(): Promise<Screen> {
    const drawn = await this.#lookAsDrawn();
    return this.language?.look(drawn) ?? drawn;
  }

  async #lookAsDrawn(): Promise<Screen> {
    const observed = await this.device.observe(this.#selectors);
    if (this.#seen && observed === this.unredacted) return this.#seen;
    this.unredacted = observed;
    this.found.keepShown(observed);
    const redacted = withEchoedFields(
      redactScreen(observed, this.redact, this.secretFields),
      this.history,
      ({ span }) =>
        this.requests
          .sorted(span)
          .map(({ call }) => call)
          .filter(isPageLoad),
    );
    const screen = withHotspots(redacted, this.target.hotspots);
    // A page that says "en" is read by a browser's "en-GB".
    const own = this.target.mobile?.locale || this.target.locale;
    if (own.toLowerCase().startsWith(screen.locale.toLowerCase())) screen.locale = own;
    screen.selectors = this.#selectors;
    if (this.language) screen.locales = [this.target.sourceLocale || own, own];
    const showing = noticesOn(screen);
    for (const [key, index] of showing) {
      if (this.history.at(-1)?.noticesBefore.has(key)) continue;
      const parts = subtreeOf(screen, index).map((at) => screen.elements[at]);
      const texts = parts.filter((part) => part?.text && part.visibility === Visibility.IN_VIEW && !part.ticking);
      if (texts.length === 0) continue;
      // A notice that gives way to another has been taken back, and has not merely expired.
      if (!this.#noticesSeen.has(key))
        for (const earlier of this.#noticesSeen.keys()) if (!showing.has(earlier)) this.#noticesSeen.delete(earlier);
      this.#noticesSeen.set(key, texts.map((part) => part?.text).join(' '));
    }
    const gone = [...this.#noticesSeen].filter(([key]) => !showing.has(key)).map(([, text]) => text);
    screen.passedNotices = [...new Set([...screen.passedNotices, ...gone])];
    this.#seen = screen;
    return screen;
  }

  async turnTo(person: string): Promise<void> {
    await this.device.switchTo(person.toLowerCase());
    if (this.hasSecrets) this.device.hideFromVideo(true);
    this.requests.turnTo(this.device.logs);
  }

  /** Has the device mark what these selectors match, on every screen from now on. */
  async watch(label: string, within: string, picking: Picking | undefined): Promise<void> {
    // A scroll's pane, which its `in` names, is sought as a label.
    const used = [picking?.labelSelects ? label : [], picking?.withinSelects ? within || label : []].flat();
    const known = this.#selectors;
    const fresh = used.map((name) => display(this.asSeen(name))).filter((name) => !known.includes(name));
    if (fresh.length === 0) return;
    if (this.target.mobile && fresh.some((name) => parseSelector(name)?.by === 'css'))
      throw new Error('an app on a phone has no CSS; name the element by its label or its test-id');
    [this.#selectors, this.#seen] = [[...new Set([...known, ...fresh])], undefined];
    await this.look().catch((error: unknown) => {
      // A malformed one must not blind the teardown.
      this.#selectors = known;
      throw error;
    });
  }

  beginAction(action: PastAction): void {
    this.#seen = undefined;
    this.history.push(action);
    Object.assign(this.history.at(-screensKept - 1) ?? {}, { before: undefined });
    this.#noticesSeen.clear();
  }

  hasNoticeSince(earlier: Screen, screen: Screen): boolean {
    return [...noticesOn(screen).keys()].some((key) => this.#noticesSeen.has(key) && !noticesOn(earlier).has(key));
  }

  /** A template as it would read on a redacted screen, for a secret that is also an ordinary word. */
  asSeen(template: string): string {
    this.found.keepFrom(display(template));
    return this.hasSecrets ? literal(this.redact(display(template))) : template;
  }

  reveal(template: string, encode: (secret: string) => string = String): string {
    return reveal(template, (name) => {
      const value = this.#secrets.get(name);
      if (value === undefined) throw new Error(`this test does not name the secret ${name}`);
      return encode(value);
    });
  }

  /** Undefined if the template is not an address. */
  resolveUrl(template: string): string | undefined {
    const [address, base] = [this.reveal(template), this.reveal(this.target.url) || undefined];
    return URL.canParse(address, base) ? new URL(address, base).href : undefined;
  }

  async file(name: string): Promise<Uint8Array | undefined> {
    const { files } = await getMessage(this.artifacts, BundleSchema, this.#terms.bundleKey);
    const key = Object.hasOwn(files, name) ? files[name] : undefined;
    return key ? this.artifacts.get(key) : undefined;
  }
}

/** The target as a device needs it, with secret values in place of their names. */
export function revealTarget(target: Target, secrets: ReadonlyMap<string, string>): Target {
  const fill = (template: string, encode: (value: string) => string = String): string =>
    reveal(template, (name) => encode(secrets.get(name) ?? ''));
  const fillAll = (entries: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(entries).map(([name, value]) => [name, fill(value)]));
  const { gridUrl, gridCapabilities, headers, cookies } = target;
  return {
    ...target,
    gridUrl: fill(gridUrl, encodeURIComponent),
    proxy: fill(target.proxy, encodeURIComponent),
    gridCapabilities: fill(gridCapabilities, escapeForJson),
    headers: fillAll(headers),
    cookies: fillAll(cookies),
  };
}
