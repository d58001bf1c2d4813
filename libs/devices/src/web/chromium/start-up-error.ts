// Picks the cause out of what a dying browser prints, which mostly ends in a stack trace.

const logPrefix = /^\[[^\]]*:(FATAL|ERROR|WARNING|INFO)[^\]]*\]\s*/;
// Printed on healthy starts too, or after the cause.
const chatter = /dbus|crashpad|cpufreq|^#\d+ |^\s*(r\d+|[a-z]{2,3}): +[\da-f]{16}|end of stack trace|^Received signal/i;

const remedies: [RegExp, string][] = [
  [
    /No usable sandbox|SUID sandbox|namespace.*Operation not permitted/i,
    'install Google Chrome, whose sandbox Ubuntu allows, or allow user namespaces (on Ubuntu: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0)',
  ],
  [/error while loading shared libraries/i, "install that library, or your system's own package of Chromium or Chrome"],
  [/requires the chromium snap/i, 'it is only a pointer to a snap, so install Google Chrome'],
  [
    /Missing X server|\$DISPLAY|platform failed to initialize/i,
    '--headed needs a display; leave it out, or use xvfb-run',
  ],
  [/ENOSPC|No space left/i, 'free some space in the folder for temporary files'],
  [/ENOENT|EACCES/, 'correct QA_AGENT_BROWSER, or browser.binary in qa-agent.yaml'],
];

export function causeIn(output: string): string {
  const lines = output.split(/\r?\n/).filter((line) => line.trim() && !chatter.test(line));
  const line =
    lines.find((one) => remedies.some(([sign]) => sign.test(one))) ??
    lines.find((one) => one.includes(':FATAL:')) ??
    lines.at(-1);
  const cause = (line ?? '').replace(logPrefix, '').trim();
  return (/^No usable sandbox/.exec(cause)?.[0] ?? cause).slice(0, 300);
}

export function remedyFor(causes: string): string {
  const known = remedies.find(([sign]) => sign.test(causes))?.[1];
  return known ?? 'install Chrome or Chromium, or name it under browser.binary in qa-agent.yaml';
}
