// Faults that show another page than the flow needs, or other words than it checks.
import { changeWords, lastScreenOf, phrase, screensOf, timesIn } from './content.ts';
import type { HealthyRun } from './healthy-run.ts';
import { type Choose, isSameAs, type Kind, type Plan, pathOf, wasTampered, writeOf } from './kind.ts';
import type { Exchange, Reply } from './proxy.ts';
import { page, refusal } from './replies.ts';

const signInPaths: Record<string, string> = { django: '/admin/login/', gitea: '/user/login' };
const gatewayPath = '/sso/start';
const gatewayForm = `<h1>Sign in to continue</h1><form method="post">
  <p><label>Work email <input name="email"></label><p><label>Password <input type="password" name="password"></label>
  <p><button>Continue</button></form>`;
const apologies = [
  '<h1>Something went wrong</h1><p>We have been told about it. <a href="/">Back to the start</a></p>',
  '<h1>We will be right back</h1><p>This service is down for maintenance.</p>',
];

/** The screens that the flow acts on or checks, after it has signed in. */
function neededScreens(run: HealthyRun): Exchange[] {
  return screensOf(run).filter(
    (screen) => pathOf(screen) !== signInPaths[run.flow.app] && (!screen.afterWrite || run.closingChecks.length > 0),
  );
}

/** The last comes up most, because a flow stumbles over the others by itself. */
const mostlyLast = (screens: Exchange[], choose: Choose): Exchange =>
  choose(choose([screens.slice(-1), screens.slice(-1), screens]));

const errorPage: Kind = (run, choose) => {
  const screens = neededScreens(run);
  if (screens.length === 0) return undefined;
  const screen = mostlyLast(screens, choose);
  const status = choose([500, 500, 502, 503, 404, 403]);
  const apology = page(choose([status, 200]), 'Sorry', choose(apologies));
  const reply = screen.role === 'page' ? choose([refusal(status, screen), apology]) : refusal(status, screen);
  return {
    detail: `${pathOf(screen)} is ${reply === apology ? 'an apology' : 'a bare error'} with ${reply.status}`,
    tampering: { answer: (exchange) => (isSameAs(screen)(exchange) ? reply : undefined) },
    tookEffect: wasTampered,
  };
};

/** The session ends, at a page or at the write. An app with no sign-in of its own is behind a gateway that has one. */
const signInPage: Kind = (run, choose) => {
  const pages = neededScreens(run).filter(({ role }) => role === 'page');
  if (pages.length === 0) return undefined;
  const screen = mostlyLast(pages, choose);
  const at = choose([screen, screen, writeOf(run) ?? screen]);
  const location = signInPaths[run.flow.app] ?? gatewayPath;
  const redirect: Reply = { status: 303, headers: { location } };
  return {
    detail: `${at.method} ${pathOf(at)} leads to ${location}`,
    tampering: {
      answer(exchange): Reply | undefined {
        if (exchange.url === gatewayPath) return page(200, 'Sign in', gatewayForm);
        return isSameAs(at)(exchange) ? redirect : undefined;
      },
      signedOut: (_exchange, earlier) => earlier.some(isSameAs(at)),
    },
    tookEffect: ({ exchanges }) =>
      exchanges.some(({ url, reply }, place) => {
        return url === location && reply?.status === 200 && exchanges.slice(0, place).some(isSameAs(at));
      }),
  };
};

/** Changes a checked text wherever the last page has it, so that the right one is nowhere to be seen. */
function reworded(run: HealthyRun, choose: Choose, othersFor: (text: string) => string[]): Plan | undefined {
  const last = lastScreenOf(run);
  if (last?.screen.role !== 'page') return undefined;
  const texts = last.checks
    .filter(({ shown, text }) => shown && othersFor(text).length > 0)
    .map(({ text }) => text)
    .filter(
      (text) =>
        timesIn(
          changeWords(last.text, (words) => words.replace(phrase(text), '?')),
          text,
        ) === 0,
    );
  if (texts.length === 0) return undefined;
  const text = choose(texts);
  const other = choose(othersFor(text));
  return {
    detail: `"${other}" for "${text}"`,
    tampering: {
      rewrite: (served, exchange) =>
        isSameAs(last.screen)(exchange) ? changeWords(served, (words) => words.replace(phrase(text), other)) : served,
    },
    tookEffect: wasTampered,
  };
}

function otherNumbers(text: string): string[] {
  const digits = /\d+/.exec(text)?.[0];
  if (!digits) return [];
  const right = Number(digits);
  const wrong = [right + 1, right - 1, 0, `1${right}`, `${right}0`, `-${right}`, `1,00${right}`, `0.${right}`, 'NaN'];
  return wrong.filter((one) => one !== right).map((one) => text.replace(digits, String(one)));
}

const otherStatuses: Record<string, string[]> = {
  Open: ['Closed', 'Draft', 'Not open'],
  Closed: ['Open', 'Pending', 'Not closed'],
  'added successfully': ['rejected', 'queued for review', 'not added successfully'],
  'changed successfully': ['left unchanged', 'changed unsuccessfully', 'not changed successfully'],
  'The label has been deleted': ['The label has not been deleted', 'The label has been archived'],
};

export const pageFaults: Record<string, Kind> = {
  'error-page': errorPage,
  'sign-in-page': signInPage,
  'wrong-number': (run, choose) => reworded(run, choose, otherNumbers),
  'wrong-status': (run, choose) => reworded(run, choose, (text) => otherStatuses[text] ?? []),
};
