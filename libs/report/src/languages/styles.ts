export const languageStyles: string = `
.languages { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; }
.languages > .choices { padding-top: 14px; border-top: 1px solid var(--line); }
.languages > .choices button { padding: 5px 12px; font-size: 13px; }
.languages section > header { display: flex; flex-wrap: wrap; gap: 8px 14px; align-items: center; margin-bottom: 12px; }
.languages h3 { font-size: 15px; font-weight: 600; }
.languages select { width: auto; max-width: min(100%, 560px); padding: 5px 8px; border: 1px solid var(--line); border-radius: 6px; background: var(--card); color: inherit; font: inherit; }
.languages :is(.locale-grid, .locale-bugs, .side-by-side > ul) button { padding: 0; border: 0; background: none; text-align: start; }
.languages .legend { display: flex; flex-wrap: wrap; gap: 0 20px; margin-top: -8px; font-size: 12px; }
.languages .has-findings { position: relative; }
.languages .has-findings::after { position: absolute; top: 3px; right: 1px; width: 7px; height: 7px; border: 1px solid var(--card); border-radius: 50%; background: var(--accent); content: ""; }
.languages .legend .has-findings { margin-left: 12px; }
.languages .legend .has-findings::after { top: 5px; right: auto; left: -12px; }
.locale-grid { max-height: 60vh; overflow: auto; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.locale-grid table { width: 100%; border-collapse: separate; border-spacing: 0; }
.locale-grid table :is(th, td) { padding: 0; border: 0; border-top: 1px solid var(--line); background: var(--card); white-space: nowrap; }
.locale-grid table td:last-child { width: 100%; }
.locale-grid table thead :is(th, td) { position: sticky; top: 0; z-index: 1; padding: 8px 0 6px; border: 0; color: var(--muted); font-size: 12px; font-weight: 500; text-align: center; text-transform: none; vertical-align: bottom; }
.locale-grid thead span { display: inline-block; rotate: 180deg; writing-mode: vertical-rl; }
.locale-grid table tr > th:first-child { position: sticky; left: 0; z-index: 1; text-align: start; }
.locale-grid table thead tr > th:first-child { z-index: 2; padding-left: 12px; }
.languages .locale-grid th button { display: block; width: max-content; min-width: 100%; max-width: min(260px, 36vw); overflow: hidden; padding: 6px 12px; color: var(--text); font-size: 13px; font-weight: 500; text-overflow: ellipsis; }
.locale-grid td button { display: grid; place-items: center; width: 26px; height: 32px; }
.locale-grid td .mark.passed { opacity: .55; }
.locale-grid table tbody tr:is(:hover, [aria-current]) > * { background: var(--sunken); }
.locale-grid tr[aria-current] th { box-shadow: inset 3px 0 var(--accent); }
.locale-bugs { display: grid; gap: 6px; }
.locale-bugs li { display: flex; flex-wrap: wrap; gap: 2px 10px; align-items: baseline; }
.locale-bugs .badge { max-width: 100%; white-space: normal; }
.locale-bugs button:hover, .side-by-side li > button:hover { text-decoration: underline; }
.side-by-side > ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 260px), 1fr)); gap: 18px 14px; }
.side-by-side > ul.large { grid-template-columns: repeat(auto-fill, minmax(min(100%, 440px), 1fr)); }
.side-by-side li { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; align-content: start; font-size: 12px; }
.side-by-side li > button { display: flex; gap: 6px; align-items: center; font-size: 13px; white-space: nowrap; }
.side-by-side li > button span { overflow: hidden; text-overflow: ellipsis; }
.side-by-side figcaption { display: none; }
.side-by-side .absent { display: grid; place-items: center; aspect-ratio: 8 / 5; border-radius: 6px; background: var(--sunken); color: var(--muted); }
.side-by-side .why { color: var(--tint); }
`;
