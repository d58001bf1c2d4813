// Appium gives every window that a finger can reach: the app's, its popups, the system's bars, and the keyboard.
import { areaOf, type Box } from './box.ts';
import { nodesOf, type XmlNode } from './read-xml.ts';

export interface Windows {
  main: XmlNode | undefined;
  /** Such as a field's suggestions. What lies under a modal window is not given, so these only cover. */
  popups: XmlNode[];
}

const system = 'com.android.systemui';

// The handle of a text cursor is a window too.
const saysSomething = (window: XmlNode): boolean =>
  [...nodesOf(window)].some(({ attributes }) => attributes.text || attributes['content-desc']);

/** Keeps the windows of the app in front. A clock or another app's notification is no part of its screen. */
export function windowsInFront(
  windows: XmlNode[],
  screenArea: number,
  boundsOf: (node: XmlNode) => Box,
  isDialog: (node: XmlNode) => boolean,
): Windows {
  const area = (window: XmlNode): number => areaOf(boundsOf(window));
  const bySize = windows.toSorted((a, b) => area(b) - area(a));
  // The shade and the lock screen are large, and the bars are not.
  const candidates = bySize.filter((window) => window.attributes.package !== system || area(window) > screenArea / 2);
  const [largest = bySize[0]] = candidates;
  const isOthersDialog = (window: XmlNode): boolean =>
    window.attributes.package !== largest?.attributes.package && [...nodesOf(window)].some(isDialog);
  const main = candidates.find(isOthersDialog) ?? largest;
  const popups = candidates.filter(
    (window) => window !== main && window.attributes.package === main?.attributes.package && saysSomething(window),
  );
  return { main, popups };
}
