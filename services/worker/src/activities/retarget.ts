// Sends a compiled test to where a deploy has put the app.
import { clone } from '@bufbuild/protobuf';
import { AppReset, type RunRequest, type Target, TargetSchema, type Test } from '@qa-agent/proto';
import { literal, references } from '@qa-agent/text/templates';

const webOrigin = /^https?:\/\/[^/?#]*/i;

function moveTo(origin: string, test: Test): void {
  if (!test.target || test.target.mobile) return;
  test.url = test.url.replace(webOrigin, () => origin);
  test.target.url = test.target.url.replace(webOrigin, () => origin);
}

/** As `--target` does. What the test and its variant added to the old target goes along, and the old one's own does not. */
function changeTarget(test: Test, wanted: Target, before: Target | undefined): void {
  const own = test.target;
  if (!own || own.name === wanted.name) return;
  const target = clone(TargetSchema, wanted);
  const choices = test.variant.split(' ');
  if (choices.includes(own.locale)) {
    target.sourceLocale = own.locale === wanted.locale ? '' : wanted.locale;
    target.keepsLandmarks = own.keepsLandmarks;
    target.locale = own.locale;
    if (target.mobile) target.mobile.locale = own.locale;
  }
  if (choices.includes(`${own.viewportWidth}x${own.viewportHeight}`))
    Object.assign(target, { viewportWidth: own.viewportWidth, viewportHeight: own.viewportHeight });
  for (const key of test.variant ? (['headers', 'cookies'] as const) : []) {
    for (const [name, value] of Object.entries(own[key])) if (before?.[key][name] !== value) target[key][name] = value;
  }
  target.hotspots = own.hotspots;
  if (own.account !== (before?.account ?? '')) target.account = own.account;
  target.locks = [...new Set([...target.locks, ...own.locks.filter((lock) => !before?.locks.includes(lock))])];

  const page = test.url.replace(webOrigin, '');
  if (target.mobile) test.url = (target.mobile.linkBase && page) || '/';
  else if (!target.url) target.url = own.url;
  else if (test.url === literal(before?.url ?? '') || (webOrigin.test(test.url) && page.length <= 1))
    test.url = literal(target.url);
  else test.url = test.url.replace(webOrigin, () => literal(webOrigin.exec(target.url)?.[0] ?? ''));
  test.target = target;
  test.secretNames = [...new Set([...test.secretNames, ...references(JSON.stringify(target)).secrets])].sort();
}

export function retarget(tests: Test[], { target: name, url, appFile }: RunRequest, targets: Target[]): void {
  const named = (wanted = ''): Target | undefined => targets.find((target) => target.name === wanted);
  const wanted = named(name);
  if (name && !wanted) throw new Error(`no repository has pushed a target named ${name}`);
  for (const test of tests) {
    if (wanted) changeTarget(test, wanted, named(test.target?.name));
    if (url) moveTo(new URL(url).origin, test);
    // Only a fresh install is sure to be that build.
    if (appFile && test.target?.mobile) Object.assign(test.target.mobile, { appFile, reset: AppReset.REINSTALL });
  }
}
