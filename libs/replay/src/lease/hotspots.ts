// Adds a test's named spots to a screen as elements, so that steps, memory and the planner treat them like any other.
import { create } from '@bufbuild/protobuf';
import { Affordance, type Element, ElementSchema, type Hotspot, type Screen } from '@qa-agent/proto';
import { elementAt, findByLabel } from '@qa-agent/screen';

const size = 24;
const suffix = '#hotspot';

/** The device knows only the element that a hotspot lies on. */
export function deviceRefOf(ref: string): string {
  return ref.split(suffix)[0] ?? ref;
}

function hostOf(screen: Screen, { on }: Hotspot): Element | undefined {
  if (on) {
    const { index } = findByLabel(screen, on, '', 'point');
    return index === undefined ? undefined : elementAt(screen, index);
  }
  const area = ({ bounds }: Element): number => (bounds?.width ?? 0) * (bounds?.height ?? 0);
  const [canvas] = screen.elements.filter(({ role }) => role === 'canvas').sort((a, b) => area(b) - area(a));
  // On a page with a tree, a spot with no canvas under it would press whatever happens to be there.
  return (
    canvas ??
    (screen.elements.some(({ accepts, parent }) => parent >= 0 && accepts.length > 0) || screen.loading
      ? undefined
      : screen.elements[0])
  );
}

export function withHotspots(screen: Screen, hotspots: Hotspot[]): Screen {
  const spots = hotspots.flatMap((hotspot, position) => {
    const host = screen.nativeDialog ? undefined : hostOf(screen, hotspot);
    if (!host?.bounds || !hotspot.at) return [];
    const { ref, bounds, visibility, moving } = host;
    const tapPoint = { x: bounds.x + bounds.width * hotspot.at.x, y: bounds.y + bounds.height * hotspot.at.y };
    const around = { x: tapPoint.x - size / 2, y: tapPoint.y - size / 2, width: size, height: size };
    const traits = { role: 'hotspot', name: hotspot.name, accepts: [Affordance.TAPPABLE], visibility, moving };
    return [
      create(ElementSchema, { ...traits, parent: 0, ref: `${ref}${suffix}${position}`, bounds: around, tapPoint }),
    ];
  });
  return spots.length > 0 ? { ...screen, elements: [...screen.elements, ...spots] } : screen;
}
