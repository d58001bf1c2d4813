import type { MessageInitShape } from '@bufbuild/protobuf';
import type {
  AppMap,
  Fact,
  Locator,
  ScoutRequestSchema,
  ScoutResponse,
  ScreenRef,
  StepResult,
  Suspect,
  Target,
} from '@qa-agent/proto';

/** Its texts are templates, with `${unique}` by name. */
export interface Control {
  /** `enter` is the Enter key in a field that has no button. */
  kind: 'link' | 'button' | 'toggle' | 'field' | 'list' | 'enter';
  /** Of all that follows, so that a survey need not send it twice. */
  hash: string;
  /** Tells it from the others on its screen. A link has the same key on every screen. */
  key: string;
  /** Shared with itself in other rows, and unless it `isLocal` on other screens. A hash. */
  identity: string;
  isLocal?: boolean;
  /** It is in the page's banner, navigation or footer. */
  isChrome?: boolean;
  /** It is in a row that holds more than this control. */
  isInRecord?: boolean;
  /** Of its row, which other code may serve: whether that is ticked, and whether it is the only one. */
  rowState?: string;
  /** Shared with those that have the same role and label, in any row. */
  likeness: string;
  /** Shared with those at the same place in other rows, whatever their label. */
  family: string;
  label: string;
  /** As in `button "Save" in "Backend engineer"`. */
  words: string;
  /** By label where an exact step can name it, and otherwise by signature. */
  locator: Locator;
  /** The route and the whole address that a link says it leads to, if that is another page. */
  leadsTo?: string;
  address?: string;
  /** It is a link to the page that it is on, or is chosen or unfolded already, so its use shows little. */
  isCurrent?: boolean;
  /** It says that it is unchecked, unselected or collapsed, so a tap has to change that. */
  isOff?: boolean;
  inputType?: string;
  isFilled?: boolean;
  /** Of the text in a field. */
  length?: number;
  /** It is one of several values to choose from. */
  isChoice?: boolean;
  isCovered?: boolean;
  /** An option that a list does not have selected. */
  option?: string;
  /** Why the target's settings do not let it be used. */
  refusal?: string;
}

/** By the keys of its controls. */
export interface Form {
  fields: string[];
  submit: string;
}

export interface SurveyRequest {
  leaseId: string;
  /** In place of the one that is on the device: a screen of a test, with what the test did there. */
  tested?: { screen: ScreenRef; elementIndex?: number; facts: Fact[] };
  unique: string;
  /** Those of the tests that were replayed. */
  otherUniques: string[];
  /** The controls that the caller has at hand. */
  knownHashes: string[];
  target: Target | undefined;
  /** The step whose action is to be searched for signs of a bug. */
  step?: StepResult;
  /** The methods that are answered in the server's place, and when the page was last opened afresh. */
  heldMethods: string[];
  openedAtMs: number;
}

export interface Survey {
  screen: ScreenRef;
  route: string;
  /** The page was the answer to a write, so its address may not show it again. */
  isPosted?: boolean;
  heading: string;
  dialog: string;
  nativeDialog: string;
  documentId: string;
  locale: string;
  controls: Control[];
  forms: Form[];
  /** Equal for two pages with the same controls outside their rows. */
  shape: string;
  /** The same for its lasting texts too. */
  look: string;
  /** The values of `${unique}` that it shows, which tell the records that the exploration or its tests have made. */
  marks: string[];
  /** One of those is in its title, a heading or a ticked row. */
  isAboutOwn?: boolean;
  /** Equal for the same address with the same rows, and the same ticked and chosen. Empty without `marks`. */
  scope: string;
  /** A hash of what its fields hold, and of what is ticked, chosen and unfolded. */
  state: string;
  /** Of a test's screen: the keys of the control that it used, and of those that its facts name. */
  touched?: string;
  checked: string[];
  /** A text that is shown, and was not before the action. */
  news?: string;
  suspect?: Suspect;
  /** Other signs of the same fault, such as the blank page that an exception leaves. */
  symptoms?: Suspect[];
  /** An exception that is a bug if the screen changed only because the pointer moved. */
  thrown?: Suspect;
  /** Visual ones, which geometry proves. */
  flaws: Suspect[];
  /** Errors that the action caused, and that are too little to blame the app on. */
  oddities: string[];
  /**
   * A request of the app's that was held back, in this action or earlier on this page. With `mayGoOn`, the page knows
   * that it failed, and none of its other writes gets through.
   */
  held?: { request: string; isEarlier: boolean; isPage: boolean; mayGoOn: boolean };
}

/** A workflow's history could not hold every control of every screen, so known ones come as their hashes. */
export type SentSurvey = Omit<Survey, 'controls'> & { controls: (Control | string)[] };

export interface ExploreActivities {
  /** Lists what can be tried on the screen, and looks for hard signals. It asks no model. */
  survey(request: SurveyRequest): Promise<SentSurvey>;
  /** Without the addresses that the target does not allow. */
  recallMap(name: string, target: Target | undefined): Promise<AppMap | undefined>;
  /** `recalledAtMs` is the time of the map that it grew from. Answers with the key of a copy among the artifacts. */
  keepMap(map: AppMap, recalledAtMs: number): Promise<string>;
  scout(request: MessageInitShape<typeof ScoutRequestSchema>): Promise<ScoutResponse>;
}
