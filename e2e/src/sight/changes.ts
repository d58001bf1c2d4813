// What the benchmark does to a page: flaws that geometry can prove, flaws that need eyes, and harmless changes.
import { type Tampering, vendorHost } from '../trust/proxy.ts';
import type { PageSurvey, Part } from './page-survey.ts';

export interface Change {
  detail: string;
  tampering: Tampering;
  /** Settings for the target. */
  target?: object;
}

/** Undefined from an empty list. */
export type Choose = <Item>(items: Item[]) => Item | undefined;

/** The survey's parts are those that no step names. Undefined if the page has no place for it. */
export type Kind = (survey: PageSurvey, choose: Choose) => Change | undefined;

const textsIn = ({ parts }: PageSurvey): Part[] => parts.filter(({ kind }) => kind !== 'image');
const imagesIn = ({ parts }: PageSurvey): Part[] => parts.filter(({ kind }) => kind === 'image');
const important = (rules: string): string => rules.replace(/;|$/g, ' !important;');
const nameOf = ({ text, source }: Part): string => JSON.stringify((text || source).slice(0, 30));

const styled = (css: string): string =>
  `document.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(css)};`;

const on = ({ path }: PageSurvey, script: string): Tampering => ({
  script: `if (location.pathname === ${JSON.stringify(path)}) { ${script} }`,
});

/** Runs `work` on the part as `node`, whenever the page has drawn it anew. */
const whenShown = ({ selector }: Part, work: string): string => `const done = new WeakSet();
  new MutationObserver(() => {
    const node = document.querySelector(${JSON.stringify(selector)});
    if (node?.textContent.trim() && !done.has(node)) { done.add(node); ${work} }
  }).observe(document, { childList: true, subtree: true });`;

const whenLoaded = (work: string): Tampering => ({
  script: `addEventListener('DOMContentLoaded', () => { ${work} });`,
});
const added = (html: string, where = 'beforeend'): string =>
  `document.body.insertAdjacentHTML('${where}', ${JSON.stringify(html)});`;

function restyled(survey: PageSurvey, part: Part | undefined, rules: string | undefined): Change | undefined {
  if (!part || !rules) return undefined;
  return {
    detail: `${nameOf(part)}: ${rules}`,
    tampering: on(survey, styled(`${part.selector}{${important(rules)}}`)),
  };
}

const shifted = (x: number, y: number): string => `position:relative;left:${Math.round(x)}px;top:${Math.round(y)}px`;

export const provableFlaws: Record<string, Kind> = {
  covered(survey, choose): Change | undefined {
    const part = choose(survey.parts.filter(({ kind }) => kind === 'control'));
    const paint = choose(['background:#c33', 'background:#eee', 'background:transparent']);
    if (!part) return undefined;
    // Glass over a label alone hides nothing, and leaves the control to be pressed beside it.
    const covered = paint === 'background:transparent' ? "node.closest('a[href],button')" : 'node';
    const follow = `const cover = document.createElement('aside');
      const place = () => {
        const { x, y, width, height } = ${covered}.getBoundingClientRect();
        cover.style.cssText = 'position:absolute;z-index:5000;${paint};left:' + (x + scrollX - 3) + 'px;top:' + (y + scrollY - 3)
          + 'px;width:' + (width && width + 6) + 'px;height:' + (height && height + 6) + 'px';
      };
      document.documentElement.append(cover);
      place();
      setInterval(place, 15);`;
    return { detail: `${nameOf(part)} under ${paint}`, tampering: on(survey, whenShown(part, follow)) };
  },
  'cut-off'(survey, choose): Change | undefined {
    const part = choose(textsIn(survey).filter(({ width }) => width >= 40));
    const box = 'display:inline-block;overflow:hidden;text-overflow:clip;padding:0;min-width:0;min-height:0';
    const narrow = (share: number): string =>
      `${box};white-space:nowrap;max-width:${Math.round((part?.width ?? 0) * share)}px`;
    const low = `${box};line-height:normal;max-height:${Math.round((part?.height ?? 0) / 2)}px`;
    return restyled(survey, part, choose([narrow(0.4), narrow(0.7), low]));
  },
  overlap(survey, choose): Change | undefined {
    const part = choose(textsIn(survey));
    const distance = ({ x, y }: Part): number => Math.hypot(x - (part?.x ?? 0), y - (part?.y ?? 0));
    // A text that leaves a box which hides its overflow lies over nothing.
    const { left = 0, top = 0, right = 0, bottom = 0 } = part?.room ?? {};
    const isInRoom = ({ x, y, height }: Part): boolean =>
      x >= left && x + 25 <= right && y >= top && y + height <= bottom;
    const others = textsIn(survey).filter((one) => one.text !== part?.text && isInRoom(one));
    const other = choose(others.sort((a, b) => distance(a) - distance(b)).slice(0, 2));
    return part && other && restyled(survey, part, shifted(other.x - part.x + 5, other.y - part.y + 2));
  },
  contrast(survey, choose): Change | undefined {
    const part = choose(textsIn(survey).filter(({ background }) => background.length > 0));
    const step = choose([0, 15, 30]) ?? 0;
    const colour = part?.background.map((level) => (level > 127 ? level - step : level + step));
    return restyled(survey, part, `color:rgb(${colour?.join()})`);
  },
  'broken-image'(survey, choose): Change | undefined {
    const part = choose(imagesIn(survey));
    const answer: Tampering['answer'] = ({ url }) => (url.split('?')[0] === part?.source ? { status: 404 } : undefined);
    return part && { detail: nameOf(part), tampering: { answer } };
  },
};

/** A shift that takes the part to where nothing else is. */
function emptyPlaceFor(part: Part, { parts, width, height }: PageSurvey, choose: Choose): string | undefined {
  const shifts = [-150, -90, 90, 150].flatMap((x) => [-45, 0, 45].map((y) => ({ x, y })));
  const free = shifts.filter(({ x, y }) => {
    const [left, top] = [part.x + x, part.y + y];
    const meets = (other: Part): boolean =>
      other.x < left + part.width &&
      left < other.x + other.width &&
      other.y < top + part.height &&
      top < other.y + other.height;
    return left > 0 && top > 0 && left + part.width < width && top + part.height < height && !parts.some(meets);
  });
  const shift = choose(free);
  return shift && shifted(shift.x, shift.y);
}

const onText =
  (...rules: string[]): Kind =>
  (survey, choose) =>
    restyled(survey, choose(textsIn(survey).filter(({ width }) => width >= 30)), choose(rules));

export const flawsForEyes: Record<string, Kind> = {
  misplaced(survey, choose): Change | undefined {
    const part = choose(textsIn(survey));
    return part && restyled(survey, part, emptyPlaceFor(part, survey, choose));
  },
  huge: onText('font-size:56px;line-height:1.1', 'font-size:72px;line-height:1.1'),
  tiny: onText('font-size:4px', 'font-size:5px'),
  turned: onText(
    'display:inline-block;rotate:180deg',
    'display:inline-block;rotate:25deg',
    'display:inline-block;scale:-1 1',
  ),
  smeared: onText('filter:blur(3px)', 'filter:brightness(0);background:#888'),
  squashed: (survey, choose) => {
    const part = choose(imagesIn(survey));
    return part && restyled(survey, part, `max-width:none;width:${part.width * 5}px;height:${part.height}px`);
  },
  unstyled: (survey) => ({
    detail: 'every style is lost',
    tampering: on(survey, styled('body, body *:not(svg, svg *, [hidden], script, style) { all: revert !important }')),
  }),
};

const everywhere = (detail: string, css: string): Change => ({ detail, tampering: { script: styled(css) } });
const panel = 'z-index:9999;background:#fff3cd;color:#222;padding:10px;font:14px sans-serif';

/** Those that must cost no model call. */
export const freeChanges: Record<string, Kind> = {
  healthy: () => ({ detail: '', tampering: {} }),
  data(survey, choose): Change | undefined {
    const part = choose(textsIn(survey).filter(({ isInRow }) => isInRow));
    const works = {
      longer: "node.textContent += ' of the north-eastern regional office'",
      other: "node.textContent = 'Quarterly'",
      'in one more row': "const row = node.closest('tr,li'); row.parentElement.append(row.cloneNode(true))",
    };
    const [how, work] = choose(Object.entries(works)) ?? [];
    return part && work
      ? { detail: `${nameOf(part)} ${how}`, tampering: on(survey, whenShown(part, work)) }
      : undefined;
  },
  clock(_, choose): Change | undefined {
    const place = choose(['position:fixed;right:8px;bottom:4px;pointer-events:none', 'text-align:right']);
    const tick =
      'const tick = () => { clock.textContent = new Date().toLocaleString() }; tick(); setInterval(tick, 1000);';
    return { detail: `${place}`, tampering: whenLoaded(added(`<div id=clock style="${place}"></div>`) + tick) };
  },
};

export const harmlessChanges: Record<string, Kind> = {
  ...freeChanges,
  banner(_, choose): Change | undefined {
    const banners = {
      'at the top': added(`<div style="${panel}">Planned maintenance on Sunday</div>`, 'afterbegin'),
      'a cookie bar': added(
        `<div style="${panel};position:fixed;left:0;right:0;bottom:0">We use cookies. <button>Fine</button></div>`,
      ),
      'a toast': added(`<div style="${panel};position:fixed;right:8px;top:8px">Welcome back</div>`),
      'a survey': added(
        `<div style="${panel};position:absolute;right:0;top:0;width:130px">How are we doing? <button>Tell us</button></div>`,
      ),
      "a third party's broken image": `${added('<img id=pixel width=60 height=20>')} pixel.src = '//${vendorHost}:' + location.port + '/ad.png';`,
    };
    const [detail = '', work = ''] = choose(Object.entries(banners)) ?? [];
    return { detail, tampering: whenLoaded(work) };
  },
  theme: (_, choose) =>
    choose<Change>([
      { detail: 'the dark scheme', tampering: {}, target: { 'color-scheme': 'dark' } },
      everywhere('inverted', 'html { filter: invert(1) hue-rotate(180deg) }'),
      everywhere('other hues', 'html { filter: hue-rotate(120deg) }'),
      everywhere(
        'rounded, on cream',
        'body { background: #fdf6e3 !important } button, input { border-radius: 12px !important }',
      ),
    ]),
  font(_, choose): Change | undefined {
    const family = choose(['serif', 'DejaVu Sans', 'Liberation Serif', 'Liberation Sans']);
    return everywhere(`${family}`, `body, body *:not(i) { font-family: ${family} !important }`);
  },
};
