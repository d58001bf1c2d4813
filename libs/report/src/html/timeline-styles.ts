export const timelineStyles: string = `
.timeline { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; }
.timeline h2 { display: flex; flex-wrap: wrap; gap: 4px 10px; align-items: center; font-size: 19px; font-weight: 650; letter-spacing: -.01em; }
.timeline h2 .badge { letter-spacing: 0; }
.facts-line { display: flex; flex-wrap: wrap; gap: 0 16px; align-items: baseline; margin-top: 4px; color: var(--muted); font-size: 13px; }
.notice { padding: 9px 12px; border-left: 3px solid var(--tint); border-radius: 6px; background: color-mix(in srgb, var(--tint) 9%, transparent); white-space: pre-wrap; }
.notice b { color: var(--tint); font-weight: 600; }
.steps-bar { display: flex; align-items: center; justify-content: space-between; color: var(--muted); font-size: 12px; }
.steps { overflow: hidden; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.steps > li + li { border-top: 1px solid var(--line); }
.step-head { display: flex; gap: 10px; align-items: center; padding: 10px 14px; list-style: none; }
.step-head::-webkit-details-marker { display: none; }
summary.step-head:hover { background: var(--sunken); }
.step-head::after { flex: none; width: 7px; height: 7px; margin: 0 2px; content: ""; }
summary.step-head::after { border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg; }
[open] > summary.step-head::after { rotate: 45deg; }
.step-head h3 { flex: 1; min-width: 0; font-size: 14px; font-weight: 500; }
.step-head .muted { font-weight: 400; }
.step-head .time { min-width: 46px; text-align: right; }
.step-body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 18px; padding: 2px 16px 18px 42px; }
.step-body > .facts-line { margin: 0 0 -8px; font-size: 12px; }
.moment { position: relative; display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 8px 20px; align-items: start; }
.moment::before { position: absolute; inset: 0 auto -18px -20px; border-left: 2px solid var(--line); content: ""; }
.moment:last-of-type::before { bottom: 0; }
.moment::after { position: absolute; top: 0; left: -24px; width: 10px; height: 10px; border-radius: 50%; background: var(--tint); content: ""; }
.moment > :is(.elements, .traffic, .story:first-child) { grid-column: 1 / -1; }
.story { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
.story header { display: flex; flex-wrap: wrap; gap: 4px 10px; align-items: center; justify-content: space-between; }
.story h4 { font-size: 14px; font-weight: 600; }
.fields { display: grid; grid-template-columns: 78px minmax(0, 1fr); gap: 4px 10px; font-size: 13px; }
.fields dt { color: var(--muted); }
.fields dd, .comparison dd { white-space: pre-wrap; }
.comparison { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 8px; font-size: 13px; }
.comparison > div { padding: 8px 10px; border-radius: 6px; background: var(--sunken); }
.comparison > div + div { background: color-mix(in srgb, var(--tint) 10%, transparent); }
.comparison dt { color: var(--muted); font-size: 12px; font-weight: 600; }
.comparison > div + div dt { color: var(--tint); }
.comparison dd + dd { margin-top: 4px; }
.grounds { display: grid; gap: 6px; font-size: 13px; }
.grounds > div { padding: 7px 12px; border-left: 3px solid var(--tint); border-radius: 6px; background: color-mix(in srgb, var(--tint) 7%, transparent); }
.grounds dt { color: var(--tint); font-size: 12px; font-weight: 600; }
.grounds dd { display: list-item; margin-left: 16px; list-style: disc; white-space: pre-wrap; }
.facts { display: grid; gap: 4px; font-size: 13px; }
.facts li { display: flex; gap: 8px; }
.facts .mark { width: 14px; height: 14px; margin-top: 3px; }
.shot a { position: relative; display: block; overflow: hidden; border-radius: 8px; background: var(--sunken); box-shadow: 0 0 0 1px var(--line); cursor: zoom-in; }
.shot a:focus-visible { outline-offset: 2px; }
.shot img { display: block; width: 100%; height: auto; }
.shot.portrait a { max-width: 240px; }
.shot .target { position: absolute; border-radius: 2px; outline: 2px solid var(--target); outline-offset: 2px; box-shadow: 0 0 0 2000px #10141c1a; }
.shot .flaw { position: absolute; border-radius: 2px; outline: 2px solid var(--target); outline-offset: 3px; background: #f0226e14; }
.findings-summary { margin-bottom: 14px; }
.findings { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: 24px; align-items: start; }
.findings > ul { max-height: 78vh; overflow-y: auto; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.findings li + li { border-top: 1px solid var(--line); }
.findings li button { display: block; width: 100%; padding: 10px 12px; border: 0; background: none; text-align: start; }
.findings li button:hover, .findings li button[aria-pressed="true"] { background: var(--sunken); }
.findings li button[aria-pressed="true"] { box-shadow: inset 3px 0 var(--accent); }
.findings small { display: block; color: var(--muted); font-size: 12px; }
.findings article { display: grid; gap: 10px; }
.findings article h3 { font-size: 15px; font-weight: 600; }
.findings article p a { color: var(--accent); text-decoration: underline; }
.unchecked { margin-top: 24px; color: var(--muted); }
.unchecked h3 { margin-bottom: 4px; color: var(--text); font-size: 14px; }
.unchecked ul { padding-left: 18px; list-style: disc; }
@media (max-width: 900px) { .findings { grid-template-columns: minmax(0, 1fr); } .findings > ul { max-height: 40vh; } }
.shot figcaption { display: flex; gap: 10px; align-items: center; justify-content: space-between; margin-top: 5px; color: var(--muted); font-size: 12px; }
.shot figcaption > span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.shot .choices { flex: none; }
.shot > p { padding: 24px; border-radius: 8px; background: var(--sunken); text-align: center; }
.traffic ul { max-height: 320px; margin-top: 6px; overflow: auto; border: 1px solid var(--line); border-radius: 6px; font-size: 12px; }
.traffic li { display: grid; gap: 4px; padding: 6px 10px; }
.traffic li + li { border-top: 1px solid var(--line); }
.traffic p { display: flex; flex-wrap: wrap; gap: 2px 10px; align-items: baseline; }
.traffic code { flex: 1 1 200px; min-width: 0; overflow-wrap: anywhere; white-space: pre-wrap; }
.traffic .fields { grid-template-columns: 44px minmax(0, 1fr); font-size: 12px; }
.traffic dd { font-family: var(--mono); overflow-wrap: anywhere; }
.elements > summary, .traffic > summary, .calls > summary { width: fit-content; color: var(--accent); font-size: 12px; }
.table-frame { position: relative; max-height: 320px; margin-top: 6px; overflow: auto; border: 1px solid var(--line); border-radius: 6px; }
table { width: 100%; border-collapse: collapse; font-size: 12px; }
th, td { padding: 4px 10px; text-align: left; vertical-align: top; white-space: nowrap; }
th { position: sticky; top: 0; background: var(--sunken); color: var(--muted); font-weight: 600; }
td { border-top: 1px solid var(--line); }
.elements td:nth-child(3) { width: 50%; min-width: 180px; white-space: normal; }
tr[aria-current] { background: color-mix(in srgb, var(--target) 14%, transparent); box-shadow: inset 3px 0 var(--target); font-weight: 600; }
.bug { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; padding: 14px 16px; border: 1px solid color-mix(in srgb, var(--tint) 45%, var(--line)); border-radius: 10px; background: var(--card); }
.bug h3 { display: flex; flex-wrap: wrap; gap: 4px 10px; align-items: center; font-size: 15px; font-weight: 600; }
.bug ol { padding-left: 22px; font-size: 13px; list-style: decimal; }
.bug .pictures { display: grid; grid-template-columns: repeat(auto-fit, minmax(220px, 1fr)); gap: 12px; }
.bug .pictures img { max-height: 420px; object-fit: contain; }
.bug .facts-line a, .bug summary { color: var(--accent); }
.bug summary { width: fit-content; font-size: 13px; }
.bug pre { margin: 6px 0 0; padding: 10px; overflow: auto; border-radius: 6px; background: var(--sunken); font: 12px/1.6 var(--mono); }
@media (max-width: 700px) {
  .step-head { gap: 8px; padding: 10px; }
  .step-head .time { display: none; }
  .step-body { padding: 2px 10px 16px 30px; }
  .moment { grid-template-columns: minmax(0, 1fr); }
  .moment::before { left: -12px; }
  .moment::after { left: -16px; }
}
`;
