// Stores screens, with the screenshot and the tree showing the same moment and no secret.

import { create } from '@bufbuild/protobuf';
import { type Element, type Screen, type ScreenRef, ScreenRefSchema, Visibility } from '@qa-agent/proto';
import { fingerprintOf, flawsOn, placeOf, subtreeOf } from '@qa-agent/screen';
import { asDrawn } from '@qa-agent/screen/language';
import { openScreenshot } from '@qa-agent/screen/raster';
import { blank } from '@qa-agent/text/secrets';
import { isDrawn } from '../find/canvas.ts';
import type { Capture } from './capture.ts';
import type { Lease } from './lease.ts';
import { surveyIfDue } from './survey.ts';

const mostTries = 4;
// A lease gives the same object for as long as its screen has not changed, so evidence of it need be made only once.
const screenshotKeys = new WeakMap<Screen, string>();

export async function storeTree(lease: Lease, seen: Screen, screenshotKey = ''): Promise<ScreenRef> {
  const screen = asDrawn(seen);
  const { url, width, height } = screen;
  const treeKey = await lease.trees.put(screen);
  return create(ScreenRefSchema, {
    treeKey,
    screenshotKey,
    url,
    width,
    height,
    fingerprint: fingerprintOf(screen),
    place: placeOf(screen),
    flaws: flawsOn(screen).length,
    system: screen.appearance?.system,
  });
}

function layoutOf(screen: Screen): string {
  const inView = screen.elements.filter(({ visibility, ticking }) => visibility === Visibility.IN_VIEW && !ticking);
  return fingerprintOf(screen) + inView.map(({ bounds }) => `${bounds?.x},${bounds?.y}`).join();
}

function secretBearers(screen: Screen): Element[] {
  const bears = (text: string): boolean => text.includes('${secret.') || text.includes(blank);
  return screen.elements.filter((element, index) => {
    if (element.visibility === Visibility.SCROLLED_OUT) return false;
    const repeatsParts = element.role !== 'text' && subtreeOf(screen, index).length > 1;
    return bears(element.value) || bears(element.placeholder) || (bears(element.text) && !repeatsParts);
  });
}

async function mask(jpeg: Uint8Array, screen: Screen, bearers: Element[]): Promise<Uint8Array> {
  if (bearers.length === 0) return jpeg;
  const picture = await openScreenshot(jpeg);
  const { width, height } = await picture.metadata();
  const boxes = bearers.map(
    ({ bounds: b }) => b && `<rect x="${b.x - 2}" y="${b.y - 2}" width="${b.width + 4}" height="${b.height + 4}"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" preserveAspectRatio="none" viewBox="0 0 ${screen.width} ${screen.height}" fill="#333">${boxes.join('')}</svg>`;
  return picture
    .composite([{ input: Buffer.from(svg) }])
    .jpeg()
    .toBuffer();
}

/** Looks again after the screenshot if a model will point at it, or if a secret could have appeared in it. */
export async function capture(lease: Lease, seen: Screen, forModel = false): Promise<Capture> {
  const taken = forModel || seen.elements.some(isDrawn) ? undefined : screenshotKeys.get(asDrawn(seen));
  if (taken) return { screen: seen, ref: await storeTree(lease, seen, taken) };
  let screen = seen;
  for (let tries = 1; ; tries++) {
    const jpeg = await lease.device.screenshot();
    const after = forModel || lease.hasSecrets ? await lease.look() : screen;
    const bearers = lease.hasSecrets ? [screen, after].map(asDrawn).flatMap(secretBearers) : [];
    const mustMatch = forModel || bearers.length > 0;
    if (!mustMatch || tries === mostTries || after === screen || layoutOf(after) === layoutOf(screen)) {
      // A page behind a native dialog cannot be read, so nothing says where its secrets are.
      const isSafe = jpeg.length > 0 && !(lease.hasSecrets && after.nativeDialog);
      const key = isSafe ? await lease.artifacts.put(await mask(jpeg, after, bearers), 'jpg') : '';
      if (key) lease.screenshots.push(key);
      if (after === screen) screenshotKeys.set(asDrawn(after), key);
      return {
        screen: after,
        ref: { ...(await storeTree(lease, after, key)), ...(await surveyIfDue(lease, asDrawn(after))) },
      };
    }
    screen = after;
  }
}
