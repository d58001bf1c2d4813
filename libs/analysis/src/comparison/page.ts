// One HTML file that needs no other, and runs no script.
import { html, raw } from 'hono/html';
import { colours, type Mark } from './mark-screenshot.ts';

/** A row of the table, with a cell for each column. */
export interface Figure {
  name: string;
  cells: { text: string; interval?: [number, number]; share?: number }[];
}

export interface Exhibit {
  title: string;
  place: string;
  answers: { by: Mark['by']; name: string; text: string; detail?: string }[];
  jpeg: Uint8Array | undefined;
}

export interface Section {
  title: string;
  summary: string[];
  columns: { by: Mark['by']; name: string }[];
  figures: Figure[];
  exhibitsTitle: string;
  exhibits: Exhibit[];
}

type Markup = ReturnType<typeof html>;

const styles = `
:root { color-scheme: light dark; --line: #8884; --quiet: light-dark(#555, #aaa) }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1180px; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.6rem } h2 { font-size: 1.2rem; margin-top: 2rem } h3 { font-size: 1rem; margin: 0 }
table { border-collapse: collapse; width: 100%; table-layout: fixed }
th, td { text-align: left; vertical-align: top; padding: .45rem .75rem; border-bottom: 1px solid var(--line) }
tbody th { font-weight: 400; color: var(--quiet) } thead td { width: 11rem }
article { display: grid; grid-template-columns: 1fr 2fr; gap: 1.25rem; padding: 1.25rem 0; border-top: 1px solid var(--line) }
img { max-width: 100%; max-height: 80vh; border: 1px solid var(--line); border-radius: 4px }
dt { font-weight: 600; margin-top: .6rem } dd { margin: 0 } small { color: var(--quiet); display: block }
.key::before { content: ""; display: inline-block; width: .7em; height: .7em; margin-right: .45em; border-radius: 2px; background: var(--by) }
.scale { position: relative; height: 6px; margin: .3rem 0; background: var(--line); border-radius: 3px }
.scale i, .scale b { position: absolute; background: var(--by) }
.scale i { height: 100%; opacity: .5 } .scale b { top: -3px; width: 3px; height: 12px; margin-left: -2px }
@media (max-width: 760px) { article { grid-template-columns: 1fr } thead td { width: 6rem } }
${Object.entries(colours)
  .map(([by, colour]) => `.${by} { --by: ${colour} }`)
  .join('\n')}`;

function cellOf({ text, interval, share }: Figure['cells'][number], by: string | undefined): Markup {
  const [low = 0, high = 0] = interval ?? [];
  const scale = html`<div class="scale"><i style="left:${low * 100}%;width:${(high - low) * 100}%"></i><b style="left:${(share ?? 0) * 100}%"></b></div>`;
  return html`<td class="${by}">${text}${interval && scale}</td>`;
}

function exhibitOf({ title, place, answers, jpeg }: Exhibit): Markup {
  const entries = answers.map(
    ({ by, name, text, detail }) => html`<dt class="key ${by}">${name}</dt><dd>${text}<small>${detail}</small></dd>`,
  );
  const picture = jpeg
    ? html`<img alt="The screen, with each answer marked" src="data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}">`
    : html`<small>There is no screenshot.</small>`;
  return html`<article><div><h3>${title}</h3><small>${place}</small><dl>${entries}</dl></div><div>${picture}</div></article>`;
}

function sectionOf({ title, summary, columns, figures, exhibitsTitle, exhibits }: Section): Markup {
  const heads = columns.map(({ by, name }) => html`<th scope="col" class="key ${by}">${name}</th>`);
  const rows = figures.map(
    ({ name, cells }) =>
      html`<tr><th scope="row">${name}</th>${cells.map((cell, at) => cellOf(cell, columns[at]?.by))}</tr>`,
  );
  return html`<section><h1>${title}</h1>${summary.map((line) => html`<p>${line}</p>`)}
<table><thead><tr><td></td>${heads}</tr></thead><tbody>${rows}</tbody></table>
<h2>${exhibitsTitle}</h2>${exhibits.map(exhibitOf)}</section>`;
}

export function renderPage(title: string, sections: Section[]): string {
  return String(html`<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title}</title><style>${raw(styles)}</style><main>${sections.map(sectionOf)}</main></html>`);
}
