// The rules for flaws that geometry proves. Replays, audits and explorations share them.
import { type Mark, MarkKind, type Screen } from '@qa-agent/proto';
import { noBox } from '../phone/box.ts';
import { siteOf } from '../site.ts';
import { perScreen } from '../tree.ts';
import { maskVarying } from '../varying.ts';
import type { VisualFlaw } from './flaw.ts';
import { phoneFlaws } from './phone-flaws.ts';
import { inWords } from './wording.ts';

/** Another port of the same host is another server, which a site's own subdomains are not taken to be. */
export function isOwnImage(address: string, page: string): boolean {
  if (!address) return true;
  if (!URL.canParse(address) || !URL.canParse(page)) return false;
  const [image, own] = [new URL(address), new URL(page)];
  return image.hostname === own.hostname ? image.port === own.port : siteOf(address) === siteOf(page);
}

function flawOf(mark: Mark, screen: Screen): VisualFlaw[] {
  const { kind, bounds, ref, otherRef, markup, detail, extent, mayBeMeant, state, needsPixels } = mark;
  const indexes = [ref, otherRef].map((one) =>
    one ? screen.elements.findIndex((element) => element.ref === one) : -1,
  );
  const [subject, other] = indexes.map((index) => screen.elements[index]);
  // Ids often count rows. A bare tag says too little to tell two mistakes apart.
  const cause = /[.#]/.test(markup)
    ? markup.replace(/\d+/g, '0')
    : `${markup} ${maskVarying(subject?.text || subject?.name || detail.replace(/^.*\//, ''))}`;
  const elements = indexes.filter((index) => index >= 0);
  const parties = mark.parties.map((party) => party.split(' '));
  const found = { cause, bounds: bounds ?? noBox, elements, extent, mayBeMeant, state, parties, needsPixels };
  const what = inWords(subject);
  switch (kind) {
    case MarkKind.MARK_COVERED:
      return [{ ...found, rule: 'covered', message: `${what} is covered by ${markup}` }];
    case MarkKind.MARK_CUT:
      return [{ ...found, rule: 'cut-off', message: `${what} ${detail}`, isEllipsis: detail === 'is cut short' }];
    case MarkKind.MARK_OVERLAP:
      return [
        {
          ...found,
          rule: 'overlap',
          message: `${what} overlaps ${subject && other === subject ? 'itself' : inWords(other)}`,
        },
      ];
    case MarkKind.MARK_FAINT: {
      const message = `${subject ? what : `the text of ${markup}`} is too faint to read: ${detail} is ${extent.toFixed(1)} to 1`;
      return [{ ...found, rule: 'contrast', cause: detail, message }];
    }
    case MarkKind.MARK_BROKEN_IMAGE: {
      if (!isOwnImage(detail, screen.url)) return [];
      const name = detail ? new URL(detail).pathname : markup;
      return [{ ...found, rule: 'broken-image', extent: 1, message: `the image ${name} does not load` }];
    }
    default:
      return [];
  }
}

/** Those in view, old and new alike. A phone's contrast needs its pixels: see `faintTexts`. */
export const flawsOn: (screen: Screen) => VisualFlaw[] = perScreen((screen) => {
  if (screen.nativeDialog || screen.loading) return [];
  if (screen.url.startsWith('app:')) return phoneFlaws(screen);
  return screen.appearance?.marks.flatMap((mark) => flawOf(mark, screen)) ?? [];
});
