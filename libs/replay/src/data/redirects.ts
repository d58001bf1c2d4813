// Tells a redirect that means "done" from one that means "not here" or "sign in first".

const signIn =
  /(?:^|[/_.-])(?:(?:log|sign)[-_]?[io]n|sso|saml2?|oauth2?|authorize|auth\/?$|sessions?\/new)(?:$|[/_.-])/i;
// These are open to someone who is signed out, and end on the sign-in page when they succeed.
const endsAtSignIn = /(?:^|[/_.-])(?:sign[-_]?(?:up|out)|log[-_]?o(?:ut|ff)|register)\/?$/i;
const passwordField = /<input\b[^<>]{0,1000}\btype=["']?password\b/i;

const pathOf = (url: URL): string => url.pathname.replace(/\/$/, '');

function asksToReturn(to: URL, from: URL): boolean {
  const isBack = (value: string): boolean =>
    /^(\/|https?:)/.test(value) && URL.canParse(value, from.href) && pathOf(new URL(value, from)) === pathOf(from);
  return pathOf(from) !== '' && [...to.searchParams.values()].some(isBack);
}

/**
 * The end of a sentence that starts with the request, or undefined if the redirect is a form's answer to success.
 * `visit` gets a page of the request's own origin.
 */
export async function whyNotDone(
  { status, url, headers }: Response,
  visit: (address: string) => Promise<Response>,
): Promise<string | undefined> {
  const location = headers.get('location');
  if (!location || !URL.canParse(location, url)) return `gave ${status}, with no address to go to`;
  const [from, to] = [new URL(url), new URL(location, url)];
  const where = to.origin === from.origin ? to.pathname : to.origin + to.pathname;
  const hasMoved = pathOf(to) === pathOf(from) && to.pathname !== from.pathname;
  if (![302, 303].includes(status) || hasMoved) return `was not carried out, but redirected (${status}) to ${where}`;
  if (to.origin !== from.origin) return `was redirected to another site, ${where}, so it may not have been carried out`;

  const refusal = `was redirected to a sign-in page, ${where}`;
  if (asksToReturn(to, from)) return refusal;
  if (endsAtSignIn.test(from.pathname)) return undefined;
  if (signIn.test(to.pathname + to.hash.replace(/\?.*/, ''))) return refusal;
  const page = await visit(to.href);
  return page.ok && passwordField.test(await page.text()) ? refusal : undefined;
}
