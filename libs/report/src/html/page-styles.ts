export const pageStyles: string = `
#report { max-width: 1440px; margin: 0 auto; padding: 24px 28px 48px; }
.plain { white-space: pre-wrap; }
.run-header { display: flex; flex-wrap: wrap; gap: 16px 48px; align-items: end; justify-content: space-between; }
.brand { margin-bottom: 6px; color: var(--muted); font-size: 13px; }
.brand b { margin-right: 8px; color: var(--text); }
h1 { display: flex; gap: 10px; align-items: center; font-size: 22px; font-weight: 650; letter-spacing: -.015em; line-height: 1.25; text-wrap: balance; }
h1 .mark { width: 26px; height: 26px; }
.figures { display: flex; flex-wrap: wrap; gap: 12px 32px; }
.figures dt, .figures small { display: block; color: var(--muted); font-size: 12px; font-weight: 400; }
.figures dd { font-size: 18px; font-weight: 600; }
.verdict-bar { display: flex; gap: 3px; height: 6px; margin: 18px 0 22px; }
.verdict-bar span { min-width: 6px; border-radius: 3px; background: var(--tint); }
.views { display: flex; gap: 20px; margin: -8px 0 18px; border-bottom: 1px solid var(--line); }
.views a { padding: 6px 2px 8px; color: var(--muted); font-weight: 500; }
.views a[aria-current] { color: var(--text); box-shadow: 0 2px var(--accent); }
.panes { display: grid; grid-template-columns: 300px minmax(0, 1fr); gap: 24px; align-items: start; }
.test-list {
  position: sticky; top: 16px; display: flex; flex-direction: column; max-height: calc(100vh - 32px); overflow: hidden;
  border: 1px solid var(--line); border-radius: 10px; background: var(--card);
}
.test-list search { display: grid; gap: 8px; padding: 10px; }
.test-list input { width: 100%; padding: 6px 10px; border: 1px solid var(--line); border-radius: 6px; background: var(--page); }
.test-list ul { overflow-y: auto; }
.test-list > p { padding: 4px 14px 14px; }
.test-list a { display: flex; gap: 10px; padding: 10px 12px; border-top: 1px solid var(--line); }
.test-list a:hover, .test-list a[aria-current] { background: var(--sunken); }
.test-list a[aria-current] { box-shadow: inset 3px 0 var(--accent); }
.test-list .mark, .test-list .time { margin-top: 2px; }
.test-list .name { flex: 1; min-width: 0; font-weight: 500; }
.test-list small { display: block; overflow: hidden; color: var(--muted); font-size: 12px; font-weight: 400; text-overflow: ellipsis; white-space: nowrap; }
.attempts { display: flex; flex-wrap: wrap; gap: 6px 12px; align-items: center; margin-bottom: 12px; }
.test-list small.healed, .test-list small.flaky { color: var(--tint); }
main { scroll-margin-top: 16px; }
@media (max-width: 900px) {
  #report { padding: 16px 12px 32px; }
  h1 { font-size: 18px; }
  .figures { display: grid; grid-template-columns: 1fr 1fr; gap: 10px 16px; width: 100%; }
  .panes { grid-template-columns: minmax(0, 1fr); }
  .test-list { position: static; max-height: 46vh; }
}
`;
