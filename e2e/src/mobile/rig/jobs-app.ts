// A small job board for a stand-in phone. It advances only on the right gesture in the right place.
import { flatten, keyboardTop, type Scene, screenshotOf, sourceOf, unitsInPoint, type Widget } from './draw.ts';
import type { Field, PlatformName, Position, StandInApp, Touch } from './stand-in-app.ts';
import { appId } from './stand-in-phone.ts';

const jobs = [
  'Backend engineer',
  'Data analyst',
  ...Array.from({ length: 22 }, (_, at) => `Opening ${at + 1}`),
  'Zoo keeper',
];
const [listTop, rowHeight, rowsShown] = [200, 60, 10];

const at = (x: number, y: number, width = 350, height = 40): Field['box'] => ({ x, y, width, height });
const text = (label: string, box: Field['box']): Widget => ({ kind: 'text', label, box });
const button = (label: string, box: Field['box'], tap: () => unknown): Widget => ({
  kind: 'button',
  label,
  box,
  on: { tap },
});
const bar = (title: string, ...buttons: Widget[]): Widget => ({
  kind: 'bar',
  box: at(0, 40, 390, 50),
  children: [...buttons, text(title, at(120, 45, 150))],
});
const holds = ({ box }: Widget, { x, y }: Position): boolean =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

export class JobsApp implements StandInApp {
  /** The app's own record of what was done to it. */
  readonly done: string[] = [];
  saveLabel = 'Save';
  crashesOnSave = false;
  asksPermission = false;
  swapsIcons = false;
  hasKeyboard = false;
  readonly keys = ['q', 'done'];
  launchArguments: Record<string, string> = {};
  readonly #platform: PlatformName;
  #data = { isSignedIn: false, saved: [] as string[] };
  #page: 'jobs' | 'saved' | 'sign-in' = 'jobs';
  #values: Record<string, string> = {};
  #focus: string | undefined;
  readonly #order = [...jobs];
  #firstRow = 0;
  #status = '';
  #toast: string | undefined;
  #isAsking = false;

  constructor(platform: PlatformName) {
    this.#platform = platform;
  }

  source(everyWindow = false): string {
    return sourceOf(this.#platform, appId, this.#scene(), everyWindow);
  }

  screenshot(): Promise<Buffer> {
    return screenshotOf(this.#scene());
  }

  launch(launchArguments: Record<string, string>): void {
    this.launchArguments = launchArguments;
    [this.#values, this.#firstRow, this.#status, this.#toast, this.#isAsking] = [
      {},
      0,
      '',
      undefined,
      this.asksPermission,
    ];
    this.#go('jobs');
  }

  clearData(): void {
    this.#data = { isSignedIn: false, saved: [] };
  }

  follow(link: string): boolean {
    if (link.startsWith('jobs://app/saved')) this.#go('saved');
    return link.startsWith('jobs://app/saved');
  }

  async touch({ kind, ...ends }: Touch): Promise<void> {
    const units = unitsInPoint(this.#platform);
    const [from, to] = [ends.from, ends.to].map(({ x, y }) => ({ x: x / units, y: y / units })) as [Position, Position];
    const { widgets, dialog } = this.#scene();
    this.#toast = undefined;
    if (this.hasKeyboard && from.y >= keyboardTop) this.done.push('hit the keyboard');
    else if (kind === 'swipe' && from.x < 5 && this.#platform === 'ios') this.key('back');
    else {
      const isSideways = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
      const takes = (widget: Widget): boolean => kind !== 'swipe' || (widget.kind === 'row') === isSideways;
      const hit = flatten(dialog ? [dialog] : widgets).findLast(
        (widget) => holds(widget, from) && widget.on?.[kind] && takes(widget),
      );
      await hit?.on?.[kind]?.({ kind, from, to });
    }
  }

  field(): Field | undefined {
    const { box, value = '' } = flatten(this.#scene().widgets).find(({ focused }) => focused) ?? {};
    const units = unitsInPoint(this.#platform);
    return box && { value, box: at(box.x * units, box.y * units, box.width * units, box.height * units) };
  }

  enter(value: string): void {
    if (this.#focus) this.#values[this.#focus] = value.slice(0, 30);
  }

  key(key: 'back' | 'enter'): void {
    if (key === 'back') this.#go('jobs');
    else this.#note(`submitted ${this.#values[this.#focus ?? '']}`);
    this.hasKeyboard = false;
  }

  #go(page: 'jobs' | 'saved' | 'sign-in'): void {
    [this.#page, this.#focus, this.hasKeyboard] = [page, undefined, false];
  }

  #note(what: string): void {
    this.done.push(what);
    this.#status = what;
  }

  #input(kind: 'field' | 'password', label: string, y: number): Widget {
    const tap = (): void => {
      [this.#focus, this.hasKeyboard] = [label, true];
    };
    return {
      kind,
      label,
      box: at(20, y),
      value: this.#values[label] ?? '',
      focused: this.#focus === label,
      on: { tap },
    };
  }

  #row(job: string, y: number): Widget {
    const save = (): void => {
      if (this.crashesOnSave) throw new Error('no database');
      this.#data.saved.push(job);
      this.done.push(`saved ${job}`);
      this.#toast = 'Job saved';
    };
    const note = (what: string) => () => this.#note(`${what} ${job}`);
    const drag = ({ to }: Touch): void => {
      const row = Math.floor((to.y - listTop) / rowHeight);
      this.#order.splice(this.#firstRow + row, 0, ...this.#order.splice(this.#order.indexOf(job), 1));
      this.#note(`moved ${job} to row ${row + 1}`);
    };
    const isSaved = this.#data.saved.includes(job);
    return {
      kind: 'row',
      box: at(0, y, 390, rowHeight),
      on: { tap: note('opened'), 'double-tap': note('liked'), 'long-press': note('held'), swipe: note('swiped'), drag },
      // The button is in the middle of the row, where a careless tap on the row would land.
      children: [
        text(job, at(10, y + 10, 140)),
        button(isSaved ? 'Unsave' : this.saveLabel, at(160, y + 10, 100), save),
      ],
    };
  }

  #jobs(): Widget[] {
    const swipe = ({ from, to }: Touch): void => {
      this.#firstRow = Math.min(
        Math.max(this.#firstRow + Math.round((from.y - to.y) / rowHeight), 0),
        jobs.length - rowsShown,
      );
    };
    const rows = this.#order
      .slice(this.#firstRow, this.#firstRow + rowsShown)
      .map((job, index) => this.#row(job, listTop + index * rowHeight));
    const icon = (name: string, drawing: string, isLeft: boolean): Widget => ({
      kind: 'icon',
      drawing,
      box: at(isLeft ? 300 : 345, 100, 40),
      on: { tap: () => this.#note(name) },
    });
    const news = async (): Promise<void> => {
      const response = await fetch(`${this.launchArguments.API_URL}/news`);
      this.#note(await response.text());
    };
    return [
      bar(
        'Jobs',
        button('News', at(5, 45, 80), news),
        button('My list', at(300, 45, 80), () => this.#go('saved')),
      ),
      this.#data.isSignedIn
        ? text('Hello Ada', at(20, 100, 120))
        : button('Account', at(20, 100, 120), () => this.#go('sign-in')),
      icon('sorted', '<path d="M1 9 5 1 9 9z"/>', !this.swapsIcons),
      icon('filtered', '<path d="M1 1 5 9 9 1z"/>', this.swapsIcons),
      { kind: 'list', box: at(0, listTop, 390, rowsShown * rowHeight), children: rows, on: { swipe } },
    ];
  }

  #signIn(): Widget[] {
    const submit = (): void => {
      this.done.push(`signed in as ${this.#values.Email} with ${this.#values.Password}`);
      this.#data.isSignedIn = true;
      this.#go('jobs');
    };
    // The button lies under the keyboard.
    return [
      bar('Welcome'),
      this.#input('field', 'Email', 200),
      this.#input('password', 'Password', 260),
      button('Sign in', at(20, 700), submit),
    ];
  }

  #scene(): Scene {
    const saved = this.#data.saved.map((job, index) => text(job, at(20, 200 + index * 50)));
    const edit = button('Edit', at(5, 45, 80), () => this.#note('edited'));
    const page = {
      jobs: () => this.#jobs(),
      'sign-in': () => this.#signIn(),
      saved: () => [bar('Saved jobs', edit), ...saved],
    }[this.#page]();
    const answer = (label: string, y: number): Widget =>
      button(label, at(60, y, 270), () => {
        this.done.push(`answered ${label}`);
        this.#isAsking = false;
      });
    const children = [
      text('Allow Jobs to send notifications?', at(60, 320, 270)),
      answer('Allow', 380),
      answer('Don’t allow', 430),
    ];
    return {
      widgets: [...page, ...(this.#status ? [text(this.#status, at(20, 150))] : [])],
      dialog: this.#isAsking ? { kind: 'dialog', box: at(50, 300, 290, 200), children } : undefined,
      toast: this.#toast,
      hasKeyboard: this.hasKeyboard,
      keys: this.keys,
    };
  }
}
