export const theme: string = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #0e1116);
  --card: light-dark(#fff, #161b22);
  --sunken: light-dark(#f1f3f6, #1e242d);
  --line: light-dark(#dfe3e9, #2c3440);
  --text: light-dark(#171c26, #e6eaf0);
  --muted: light-dark(#5a6475, #9aa5b5);
  --accent: light-dark(#2757d6, #82a9ff);
  --passed: light-dark(#13733b, #56cf86);
  --failed: light-dark(#c0252d, #ff8585);
  --inconclusive: light-dark(#855000, #e8b64c);
  --healed: light-dark(#7439cc, #c3a1ff);
  --target: #f0226e;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
* { box-sizing: border-box; }
body {
  margin: 0; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 14px/1.5 Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
}
h1, h2, h3, h4, p, ol, ul, dl, dd, figure { margin: 0; padding: 0; }
ol, ul { list-style: none; }
a { color: inherit; text-decoration: none; }
button, input { font: inherit; color: inherit; }
button, summary { cursor: pointer; }
code { font: 12px/1.6 var(--mono); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
[tabindex="-1"]:focus-visible { outline: 0; }
.muted { color: var(--muted); }
.passed { --tint: var(--passed); }
.failed { --tint: var(--failed); }
.inconclusive { --tint: var(--inconclusive); }
.flaky { --tint: light-dark(#b34700, #ffa466); }
.healed { --tint: var(--healed); }
.learned, .planner { --tint: var(--accent); }
.skipped, .exact, .replayed, .memory { --tint: var(--muted); }
.mark { flex: none; width: 18px; height: 18px; }
.mark circle { fill: var(--tint); }
.mark path { fill: none; stroke: var(--card); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.mark.skipped { opacity: .5; }
.badge {
  flex: none; padding: 1px 8px; border-radius: 99px; font-size: 12px; font-weight: 500; white-space: nowrap;
  color: var(--tint); background: color-mix(in srgb, var(--tint) 12%, transparent);
}
.time { flex: none; color: var(--muted); font-size: 12px; font-variant-numeric: tabular-nums; white-space: nowrap; }
.choices { display: flex; flex-wrap: wrap; gap: 4px; }
.choices button { padding: 2px 9px; border: 0; border-radius: 6px; background: none; color: var(--muted); font-size: 12px; }
.choices button:hover { color: var(--text); }
.choices button[aria-pressed="true"] { background: var(--line); color: var(--text); }
`;
