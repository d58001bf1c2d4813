import type { ReactElement, ReactNode } from 'react';
import type { Design } from '../designs/design.ts';

export function Document({
  design,
  title,
  children,
}: {
  design: Design;
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Worklark`}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/app.css" />
      </head>
      <body>
        {children}
        <div id="toast" role="status" />
        {design.asksForCookies && <CookieBanner />}
        <script src="/app.js" />
      </body>
    </html>
  );
}

function CookieBanner(): ReactElement {
  return (
    <dialog id="cookie-banner" aria-labelledby="cookie-title">
      <div>
        <h2 id="cookie-title">Cookies on Worklark</h2>
        <p className="muted">We use cookies to remember you and to learn which features are useful.</p>
      </div>
      <button type="button" className="button primary">
        Accept cookies
      </button>
    </dialog>
  );
}
