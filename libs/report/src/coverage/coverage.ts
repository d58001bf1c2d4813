// Which of an app's known screens and controls its tests touch or check.
import type { AppMap, KnownControl, KnownScreen } from '@qa-agent/proto';
import { countOf, formatNumber } from '../wording.ts';

export interface Area {
  /** Unset for the controls that several screens share. */
  screen?: KnownScreen;
  /** Those with no test come first. */
  controls: KnownControl[];
  tested: number;
}

export interface Coverage {
  /** The shared controls, and then the screens by route. */
  areas: Area[];
  screens: { known: number; reached: number; checked: number };
  controls: { known: number; tested: number; explored: number };
}

export const isTested = ({ touchedBy, checkedBy }: KnownControl): boolean => touchedBy.length + checkedBy.length > 0;

function areaOf(controls: KnownControl[], screen?: KnownScreen): Area {
  const [tested, gaps] = [controls.filter(isTested), controls.filter((one) => !isTested(one))];
  return { screen, controls: [...gaps, ...tested], tested: tested.length };
}

export function coverageOf({ screens, controls }: AppMap): Coverage {
  const byScreen = new Map<string, KnownControl[]>(screens.map(({ id }) => [id, []]));
  for (const control of controls) if (!control.shared) byScreen.get(control.screen)?.push(control);
  const shared = controls.filter((control) => control.shared);
  const inOrder = screens.toSorted((a, b) => a.route.localeCompare(b.route) || a.dialog.localeCompare(b.dialog));
  return {
    areas: [
      ...(shared.length > 0 ? [areaOf(shared)] : []),
      ...inOrder.map((screen) => areaOf(byScreen.get(screen.id) ?? [], screen)),
    ],
    screens: {
      known: screens.length,
      reached: screens.filter(({ reachedBy }) => reachedBy.length > 0).length,
      checked: screens.filter(({ checkedBy }) => checkedBy.length > 0).length,
    },
    controls: {
      known: controls.length,
      tested: controls.filter(isTested).length,
      explored: controls.filter((control) => !isTested(control) && control.tried.length > 0).length,
    },
  };
}

export function coverageInWords({ screens, controls }: Coverage): string {
  const [reached, tested] = [screens.reached, controls.tested].map(formatNumber);
  return `Tests reach ${reached} of ${countOf(screens.known, 'known screen')}, and touch or check ${tested} of ${countOf(controls.known, 'control')}.`;
}
