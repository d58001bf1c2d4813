import type { MarkKind, Element as ScreenElement } from '@qa-agent/proto';
import type { Direction } from '../../device/index.ts';
import type { Box } from './box.ts';
import type { Entry } from './entry.ts';
import type { PageSurvey } from './survey.ts';

export const pageApiName = '__qaAgent';
/** The name of a function on the stack of each request that no input led to. */
export const unpromptedMark = 'qaAgentUnprompted';
/** The types of reply that are read to their end, even if the page has no use for them. */
export const readableReply = /^(?!.*(stream|ndjson)).*(json|xml|text\/)/;

export interface Position {
  x: number;
  y: number;
}

/** What is measured besides the tree: how it is drawn, and what its elements are known by in any language. */
export interface Extras {
  isVisual?: boolean;
  hasMarks?: boolean;
}

export interface PageSelector {
  name: string;
  css: string;
}

type Scalars = Omit<
  ScreenElement,
  '$typeName' | '$unknown' | 'bounds' | 'scroll' | 'scrollLimit' | 'tapPoint' | 'mergedCells'
>;

/** An element in its own frame's coordinates, with defaults left out. */
export interface FrameElement extends Partial<Scalars> {
  parent: number;
  ref: string;
  role: string;
  bounds: Box;
  scroll?: Position;
  scrollLimit?: Position;
  tapPoint?: Position;
  mergedCells?: Box[];
}

export interface PageMark {
  kind: MarkKind;
  bounds: Box;
  ref?: string;
  otherRef?: string;
  markup?: string;
  detail?: string;
  extent?: number;
  mayBeMeant?: boolean;
  state?: string;
  parties?: string[];
  needsPixels?: boolean;
}

export interface PageLettering {
  cast: string;
  look: string;
  bounds: Box;
}

export interface PageAppearance {
  marks: PageMark[];
  system: string;
  font: string;
  paint: string;
  states: string[];
  casts: string[];
  letterings: PageLettering[];
  wording: string;
  restless: boolean;
}

export interface FrameView {
  url: string;
  title: string;
  locale: string;
  width: number;
  height: number;
  documentId: string;
  loading: boolean;
  pendingTimers: number;
  wroteStorage: boolean;
  refusedForm: boolean;
  passedNotices: string[];
  reading: string;
  isStillSinceMark: boolean;
  /** Empty if the reading is the one that the caller has. */
  elements: FrameElement[];
  appearance?: PageAppearance;
}

/** What the device calls inside a frame. Functions that take a ref answer false if its element is gone. */
export interface PageApi {
  /** Undefined until the document has begun. */
  observe(knownReading?: string, selectors?: PageSelector[], extras?: Extras): Promise<FrameView | undefined>;
  isValidCss(css: string): boolean;
  arm(ref: string, at: Position): Promise<boolean>;
  disarm(): boolean;
  focus(ref: string): boolean;
  beginTyping(ref: string): Promise<Entry | false>;
  focusSection(ref: string, position: number): Promise<boolean>;
  paste(text: string): boolean;
  /** Waits for the timers that the last input started and that are due within so long. */
  passTimers(withinMs: number): Promise<boolean>;
  /** Whether a script listens to the element, or to what holds it. */
  isWired(ref: string): boolean;
  setValue(ref: string, value: string): boolean;
  leave(ref: string): Promise<boolean>;
  choose(ref: string, optionIndex: number): boolean;
  reveal(ref: string): boolean;
  scrollBy(ref: string, direction: Direction): boolean;
  scrollTo(ref: string, to: Position): boolean;
  nextFrame(): Promise<boolean>;
  /** `isStillSinceMark` counts from that frame. */
  markNextFrame(): boolean;
  /** Waits for the marked frame. */
  passMark(): Promise<boolean>;
  /** Waits a little for the document to load, and answers with its id if it has. */
  loadedDocument(): Promise<string | undefined>;
  nodeOf(ref: string): Element | undefined;
  survey(isThorough: boolean): Promise<PageSurvey | undefined>;
  hasAxe(): boolean;
  /** Its code is too large for every page, so the caller sends it. */
  installAxe(): boolean;
}
