// Lists what a flow's last screen shows, by a script of the benchmark's own, for flaws to be drawn on.
import { vendorHost } from '../trust/proxy.ts';

export interface Part {
  selector: string;
  kind: 'text' | 'control' | 'image';
  text: string;
  /** Of its letters, or of the image. */
  x: number;
  y: number;
  width: number;
  height: number;
  background: number[];
  /** What the boxes around it let show. */
  room: { left: number; top: number; right: number; bottom: number };
  isInRow: boolean;
  source: string;
}

export interface PageSurvey {
  path: string;
  width: number;
  height: number;
  parts: Part[];
}

export const surveyPath = '/survey';
export const surveyedText = 'Surveyed';

const fewestParts = 4;

export const surveyScript = (lastText: string): string => `
  const selectorOf = (node) => node === document.body ? 'body'
    : selectorOf(node.parentElement) + '>' + node.localName + ':nth-of-type('
      + ([...node.parentElement.children].filter((one) => one.localName === node.localName).indexOf(node) + 1) + ')';
  const levels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const backgroundOf = (node) => {
    if (!node) return [255, 255, 255];
    const { backgroundColor, backgroundImage } = getComputedStyle(node);
    const [red, green, blue, alpha = 1] = levels(backgroundColor);
    if (backgroundImage !== 'none' || (alpha > 0 && alpha < 1)) return [];
    return alpha ? [red, green, blue] : backgroundOf(node.parentElement);
  };
  const roomOf = (node) => {
    if (node === document.body) return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const outer = roomOf(node.parentElement);
    const own = getComputedStyle(node).overflow === 'visible' ? outer : node.getBoundingClientRect();
    return {
      left: Math.max(outer.left, own.left), top: Math.max(outer.top, own.top),
      right: Math.min(outer.right, own.right), bottom: Math.min(outer.bottom, own.bottom),
    };
  };
  const partOf = (node) => {
    const isImage = node.localName === 'img';
    const text = node.textContent.replace(/\\s+/g, ' ').trim();
    if (!(node instanceof HTMLElement) || (!isImage && (node.children.length > 0 || !/\\w{3}/.test(text)))) return [];
    const range = new Range();
    range.selectNodeContents(node);
    const { x, y, width, height, right, bottom } = (isImage ? node : range).getBoundingClientRect();
    const isInView = width >= 10 && height >= 10 && x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
    const shows = isInView && node.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })
      && [0.1, 0.5, 0.9].every((share) => document.elementFromPoint(x + width * share, y + height / 2) === node);
    if (!shows || node.closest(':disabled,.disabled') || (!isImage && height > 45)) return [];
    return {
      selector: selectorOf(node), kind: isImage ? 'image' : node.closest('a[href],button') ? 'control' : 'text',
      text, x, y, width, height, background: backgroundOf(node), room: roomOf(node.parentElement),
      isInRow: Boolean(node.closest('tr,li')),
      source: isImage ? new URL(node.currentSrc).pathname : '',
    };
  };
  const timer = setInterval(() => {
    if (!document.body?.innerText.includes(${JSON.stringify(lastText)})) return;
    clearInterval(timer);
    let earlier;
    setTimeout(async function survey() {
      // The step that waits for the survey scrolls in search of its text.
      scrollTo({ top: 0, left: 0, behavior: 'instant' });
      const parts = [...document.body.querySelectorAll('*')].flatMap(partOf);
      // A splash screen may still lie over the text.
      const listed = parts.map(({ selector }) => selector).join();
      if (listed !== earlier || parts.length < ${fewestParts}) {
        earlier = listed;
        return setTimeout(survey, 500);
      }
      const body = JSON.stringify({ path: location.pathname, width: innerWidth, height: innerHeight, parts });
      await fetch('//${vendorHost}:' + location.port + '${surveyPath}', { method: 'POST', mode: 'no-cors', body });
      document.body.insertAdjacentHTML('beforeend',
        '<p style="position:fixed;left:0;top:0;z-index:99999;background:#fff;color:#000">${surveyedText}</p>');
    }, 1000);
  }, 100);`;
