import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  Affordance,
  type Hotspot,
  HotspotSchema,
  type LiveFrame,
  LiveFrameSchema,
  type RecordedEvent,
  type RecorderInput,
  type RecorderInput_Act,
  type Screen,
  Visibility,
} from '@qa-agent/proto';
import { elementAt, findByLabel } from '@qa-agent/screen';
import { artifactKey } from '@qa-agent/storage/artifacts';
import { recordingLimits, rewriteTexts } from '@qa-agent/test-language/recording-plan';
import { display, literal } from '@qa-agent/text/templates';
import pLimit from 'p-limit';
import { capture } from '../lease/evidence.ts';
import { deviceRefOf, withHotspots } from '../lease/hotspots.ts';
import { Lease, type LeaseTerms } from '../lease/lease.ts';
import { redactingErrors } from '../lease/open-lease.ts';
import { Declined } from './declined.ts';
import { HeldScreens } from './held-screens.ts';
import { labelFor } from './naming.ts';
import { intend, offsetIn, type Pointed } from './pointed-action.ts';
import { factAbout, factAsGiven } from './pointed-check.ts';
import { locate, takeAction, takeCheck } from './take-input.ts';
import { Tape } from './tape.ts';
import { TypedSecrets } from './typed-secrets.ts';

const mostHotspots = 50;

function fieldFor(screen: Screen, pointed: Pointed | undefined): Pointed {
  const isField = (index: number): boolean => elementAt(screen, index).accepts.includes(Affordance.EDITABLE);
  const index = pointed?.index ?? screen.elements.findLastIndex(({ focused }, at) => focused && isField(at));
  if (index < 0 || !isField(index)) throw new Declined('Nothing was typed, because no field has the focus.');
  return { index, at: undefined };
}

/** A lease reuses the evidence of an unchanged tree. Here that may have been dropped, and pixels change on their own. */
class FreshLease extends Lease {
  /** Those of the upload that is under way. */
  files: Record<string, Uint8Array> = {};

  override async file(name: string): Promise<Uint8Array | undefined> {
    return this.files[name];
  }

  override look(): Promise<Screen> {
    this.unredacted = undefined;
    return super.look();
  }
}

/** A device in a person's hands. */
export class RecordingSession {
  readonly hotspots: Hotspot[] = [];
  readonly secrets: TypedSecrets;
  readonly #lent: Lease;
  readonly #held = new HeldScreens();
  readonly #tape = new Tape();
  readonly #turns = pLimit(1);
  readonly #lease: FreshLease;
  #actions = 0;

  constructor(lent: Lease, secretNames: string[]) {
    this.#lent = lent;
    this.secrets = new TypedSecrets(new Map(secretNames.map((name) => [name, lent.reveal(`\${secret.${name}}`)])));
    this.#lease = new FreshLease(this.#terms());
  }

  /** The lease that was lent would store each screen at once, and knows none of the new hotspots. */
  #terms(): LeaseTerms {
    const { device } = this.#lent;
    const target = { ...this.#lent.target, hotspots: this.hotspots, audit: false };
    return { device, target, bundleKey: '', secrets: this.secrets.values, artifacts: this.#held };
  }

  /** One thing at a time, since looking at a page in mid-action would disturb the action. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#turns(() =>
      redactingErrors(this.#lease.redact, work).finally(() => this.#held.keepOnly(this.#tape.screens)),
    );
  }

  async open(url: string): Promise<void> {
    const screen = await this.#lease.look();
    await takeAction(
      this.#lease,
      'open',
      screen,
      undefined,
      intend(screen, ActionKind.OPEN, url, undefined, undefined),
    );
  }

  async frame(): Promise<LiveFrame> {
    const { screen, ref } = await capture(this.#lease, await this.#lease.look());
    const elements = screen.elements
      .map((one) => (this.secrets.isPasswordField(screen, one) ? { ...one, inputType: 'password' } : one))
      .filter(({ visibility }) => visibility === Visibility.IN_VIEW);
    const events = this.#tape.events.map(({ description }) => this.#lease.redact(description));
    return create(LiveFrameSchema, {
      id: artifactKey([ref.screenshotKey, ref.treeKey, ...events].join(), 'frame'),
      jpeg: ref.screenshotKey ? await this.#held.get(ref.screenshotKey) : undefined,
      screen: { ...screen, elements },
      events,
    });
  }

  #textToType(screen: Screen, { index }: Pointed, { value, secret }: RecorderInput_Act, taken: string[]): string {
    const field = elementAt(screen, index);
    let name = this.secrets.nameOf(value);
    if (!name && value && (secret || this.secrets.isPasswordField(screen, field))) {
      name = this.secrets.add(value, field, taken);
      this.#lease.keepSecret(name, value);
    }
    return name ? `\${secret.${name}}` : literal(value);
  }

  async #act(screen: Screen, input: RecorderInput, act: RecorderInput_Act, taken: string[]): Promise<void> {
    const { kind, passing } = act;
    if (!ActionKind[kind] || !kind || kind === ActionKind.WAIT) throw new Declined('That is no action.');
    if (act.value.length > recordingLimits.typed)
      throw new Declined(`Text may have ${recordingLimits.typed} characters.`);
    const isInField = screen.elements.some(({ focused, accepts }) => focused && accepts.includes(Affordance.EDITABLE));
    if (kind === ActionKind.PRESS && isInField && [...act.value].length === 1)
      throw new Declined('A field has the focus now. Type its whole text again.');

    const pointer = locate(screen, input.documentId, input.pointer);
    const pointed = kind === ActionKind.TYPE ? fieldFor(screen, pointer) : pointer;
    this.#lease.files = kind === ActionKind.UPLOAD ? act.files : {};
    const [file, ...moreFiles] = Object.keys(this.#lease.files).map(literal);
    if (kind === ActionKind.UPLOAD && !file) throw new Declined('Choose a file to upload.');
    const value =
      pointed && kind === ActionKind.TYPE
        ? this.#textToType(screen, pointed, act, taken)
        : (file ?? literal(act.value));
    const intent = intend(screen, kind, value, pointed, locate(screen, input.documentId, act.destination), moreFiles);
    const take = await takeAction(this.#lease, `input.${++this.#actions}`, screen, pointed, intent);
    if (take && passing && kind === ActionKind.HOVER) this.#tape.rest(take, screen);
    else if (take) this.#tape.add(take, screen);
  }

  #addHotspot(screen: Screen, pointed: Pointed | undefined, typed: string): void {
    const name = typed.trim();
    if (!pointed || !/^[^$]{1,60}$/.test(name))
      throw new Declined('A hotspot needs a place, and a short name with no $.');
    if (this.hotspots.length >= mostHotspots) throw new Declined(`A recording may have ${mostHotspots} hotspots.`);
    if (findByLabel(screen, name, '', 'point').index !== undefined || this.hotspots.some((one) => one.name === name))
      throw new Declined('Something has that name already.');
    const host = elementAt(screen, pointed.index);
    const label = labelFor(screen, pointed.index, 'point');
    const on = label && !label.within && host.role !== 'hotspot' ? display(label.label) : '';
    const hotspot = create(HotspotSchema, { name, on, at: offsetIn(host, pointed.at) });
    const placed = withHotspots({ ...screen, elements: screen.elements.filter(({ role }) => role !== 'hotspot') }, [
      hotspot,
    ]);
    const last = placed.elements.at(-1);
    if (last?.role !== 'hotspot' || deviceRefOf(last.ref) !== host.ref)
      throw new Declined('A hotspot must lie on the largest canvas, or on an element that has a name.');
    this.hotspots.push(hotspot);
  }

  /** Throws `Declined` if nothing was done. */
  async take(input: RecorderInput, takenSecretNames: string[]): Promise<void> {
    if (this.#tape.events.length >= recordingLimits.events)
      throw new Declined(`A recording may have ${recordingLimits.events} actions and checks. Finish this one.`);
    const { what, documentId, pointer } = input;
    const screen = await this.#lease.look();
    if (what.case === 'act') return this.#act(screen, input, what.value, takenSecretNames);
    const pointed = locate(screen, documentId, pointer);
    if (what.case === 'hotspot') return this.#addHotspot(screen, pointed, what.value);
    if (!what.value) throw new Declined('That is no action.');
    const fact = pointed ? factAbout(screen, pointed.index) : factAsGiven(screen, what.value);
    this.#tape.add(await takeCheck(this.#lease, screen, pointed, fact), screen);
  }

  redact(text: string): string {
    return this.#lease.redact(text);
  }

  /** The events with their screens stored, and with the secrets that came later taken out of the earlier ones. */
  async stored(): Promise<RecordedEvent[]> {
    const terms = { ...this.#terms(), artifacts: this.#lent.artifacts };
    const events: RecordedEvent[] = [];
    for (const event of this.#tape.events) {
      const screen = event.screen && (await this.#held.store(event.screen, terms));
      events.push({ ...rewriteTexts(event, this.#lease.redact), screen });
    }
    return events;
  }
}
