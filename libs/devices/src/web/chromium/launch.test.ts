import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installedPlaces } from '../programs.ts';
import { launchChromium } from './launch.ts';

const noSandbox = `[1:1:0101/1.1:FATAL:zygote_host_impl_linux.cc(128)] No usable sandbox! If you are running on Ubuntu 23.10+
[0101/1.2:ERROR:file_io_posix.cc(145)] open /sys/devices/system/cpu/cpu0/cpufreq/scaling_cur_freq: No such file
#0 0x55d0 base::debug::CollectStackTrace()
[end of stack trace]`;

test('a browser that dies gives way to the next, and its real cause is told', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'qa-agent-browser-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  const binary = join(folder, 'chromium-headless-shell');
  writeFileSync(binary, `#!/bin/sh\necho '${noSandbox}' >&2\nexit 1\n`, { mode: 0o755 });
  await expect(launchChromium({ binary }, false)).rejects.toThrow(/shell: No usable sandbox\); install Google Chrome/);

  vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
  const { passedOver, close } = await launchChromium({}, false);
  await close();
  expect(passedOver).toEqual([`${binary}: No usable sandbox`]);
});

test('Chrome and Edge are looked for where Windows installs them', () => {
  expect(installedPlaces('win32', { 'PROGRAMFILES(X86)': 'C:\\Program Files (x86)' })).toEqual(
    expect.arrayContaining([
      'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
      'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
    ]),
  );
});
