import type { MessageInitShape } from '@bufbuild/protobuf';
import type {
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
  /** Tells it from the others on its screen. A link has the same key on every screen. */
  key: string;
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
  /** It says that it is unchecked, unselected or collapsed, so a tap has to change that. */
  isOff?: boolean;
  inputType?: string;
  isFilled?: boolean;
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
  unique: string;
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
  heading: string;
  dialog: string;
  nativeDialog: string;
  documentId: string;
  controls: Control[];
  forms: Form[];
  /** Equal for two pages with the same controls outside their rows. */
  shape: string;
  suspect?: Suspect;
  /** Other signs of the same fault, such as the blank page that an exception leaves. */
  symptoms?: Suspect[];
  /** Errors that the action caused, and that are too little to blame the app on. */
  oddities: string[];
  /** A request of the app's that was held back, in this action or earlier on this page. */
  held?: { request: string; isEarlier: boolean };
}

export interface ExploreActivities {
  /** Lists what can be tried on the screen, and looks for hard signals. It asks no model. */
  survey(request: SurveyRequest): Promise<Survey>;
  scout(request: MessageInitShape<typeof ScoutRequestSchema>): Promise<ScoutResponse>;
}
