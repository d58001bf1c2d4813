import { create } from '@bufbuild/protobuf';
import type { Box, Flaw } from '@qa-agent/bugs/languages';
import {
  type AuditFinding,
  AuditFindingSchema,
  RectSchema,
  type ScreenRef,
  type StepResult,
  type TestResult,
} from '@qa-agent/proto';
import { routePatternOf } from '@qa-agent/screen';

export type Area = 'accessibility' | 'i18n' | 'performance';

/** A finding as `qa-agent audit --json` prints it. */
export interface Finding {
  area: Area;
  rule: string;
  message: string;
  /** Where it is best seen. */
  test: string;
  variant: string;
  step: string;
  url?: string;
  /** An artifact's key, and the first place on it. */
  screenshot?: string;
  bounds?: { x: number; y: number; width: number; height: number };
  /** How many different pages have it. */
  pages: number;
  helpUrl?: string;
}

export interface Place {
  /** The test's position in the run. */
  position: number;
  test: TestResult;
  step: StepResult;
  ref?: ScreenRef;
}

const mostMarks = 30;

function isOnScreenshot({ x, y, width, height }: Box, ref: ScreenRef | undefined): boolean {
  if (!ref?.screenshotKey) return false;
  return width > 0 && height > 0 && x + width > 0 && y + height > 0 && x < ref.width && y < ref.height;
}

/** Keeps one finding for each problem, however many screens show it. */
export class FindingList {
  readonly #entries = new Map<string, { finding: AuditFinding; pages: Set<string> }>();

  add(area: Area, { position, test, step, ref }: Place, flaw: Flaw): void {
    const { rule, message, identity = message, bounds, helpUrl } = flaw;
    const marks = bounds && isOnScreenshot(bounds, ref) ? [create(RectSchema, bounds)] : [];
    const place = { position, test: test.name, variant: test.variant, step: step.text, screen: ref, marks };
    const finding = create(AuditFindingSchema, { area, rule, message, helpUrl, place });
    const key = `${rule} ${identity}`;
    const entry = this.#entries.get(key) ?? { finding, pages: new Set() };
    this.#entries.set(key, entry);

    const known = entry.finding.place;
    if (known?.marks.length === 0 && (marks.length > 0 || (ref?.screenshotKey && !known.screen?.screenshotKey))) {
      entry.finding = finding;
    } else if (known && known.screen?.screenshotKey === ref?.screenshotKey && known.marks.length < mostMarks) {
      known.marks.push(...marks.filter(({ x, y }) => !known.marks.some((mark) => mark.x === x && mark.y === y)));
    }
    entry.finding.pages = entry.pages.add(routePatternOf(ref?.url ?? '')).size;
  }

  /** By area, and within it in the order that they showed. */
  get all(): AuditFinding[] {
    return [...this.#entries.values()].map(({ finding }) => finding).sort((a, b) => a.area.localeCompare(b.area));
  }
}

export function toJsonFinding({ area, rule, message, place, pages, helpUrl }: AuditFinding): Finding {
  const { test = '', variant = '', step = '', screen, marks: [mark] = [] } = place ?? {};
  return {
    ...{ area: area as Area, rule, message, test, variant, step },
    url: screen?.url,
    screenshot: screen?.screenshotKey || undefined,
    bounds: mark && { x: mark.x, y: mark.y, width: mark.width, height: mark.height },
    pages,
    helpUrl: helpUrl || undefined,
  };
}
