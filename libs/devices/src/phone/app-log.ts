// Picks one app's lines and crashes out of a phone's logs. Another app's crash is never this one's bug.
import type { ConsoleLine } from '../device/index.ts';
import type { Logged } from './platform.ts';

export interface LogEntry {
  timestamp: number;
  message: string;
}

// Far beyond what the broker keeps once it has redacted them, so that a secret cut in two here is never passed on.
const longestReport = 200_000;
const longestLine = 16_000;
const longestHead = 300;
const threadTime = /^[\d-]+ [\d:.]+\s+(\d+)\s+\d+ ([VDIWEF]) (.*?)\s*: /;
const levels: Record<string, ConsoleLine['level']> = { I: 'info', W: 'warning', E: 'error', F: 'error' };

export class Logcat {
  readonly #appId: string;
  readonly #pids = new Set<string>();

  constructor(appId: string) {
    this.#appId = appId;
  }

  #isApp(process: string | undefined): boolean {
    return process?.split(':')[0] === this.#appId;
  }

  read(entries: LogEntry[]): Logged {
    const rows = entries.flatMap(({ message, timestamp }) => {
      const line = message.trimEnd();
      const [head, pid = '', level = '', tag = ''] = threadTime.exec(line.slice(0, longestHead)) ?? [];
      return head ? [{ pid, level, tag, text: line.slice(head.length, longestReport), timestamp }] : [];
    });
    const logged: Logged = { lines: [], crashes: [] };
    rows.forEach(({ pid, level, tag, text, timestamp }, index) => {
      const started = tag === 'ActivityManager' ? /^Start proc (\d+):([\w.:]+)/.exec(text) : null;
      if (started?.[1] && this.#isApp(started[2])) this.#pids.add(started[1]);
      if (this.#pids.has(pid))
        logged.lines.push({
          level: levels[level] ?? 'debug',
          text: `${tag}: ${text}`.slice(0, longestLine),
          atMs: timestamp,
        });

      const process = {
        AndroidRuntime: /^Process: ([\w.:]+), PID/,
        ActivityManager: /^ANR in ([\w.:]+)/,
        DEBUG: />>> ([\w.:]+) <<</,
      }[tag];
      if (!(process instanceof RegExp) || !this.#isApp(process.exec(text)?.[1])) return;
      const report = rows
        .slice(index, index + 100)
        .filter((row) => row.pid === pid && row.tag === tag)
        .map((row) => row.text);
      // The first line tells one crash from another, so it is the cause and not the process id.
      const signal = report.map((line) => /^signal \d+ \(\w+\)/.exec(line)?.[0]).find(Boolean);
      const lines = tag === 'AndroidRuntime' ? [...report.slice(1), text] : signal ? [signal, ...report] : report;
      logged.crashes.push(lines.join('\n').slice(0, longestReport));
    });
    return logged;
  }
}

export function readIosLogs(appId: string, pid: number | undefined, syslog: LogEntry[], reports: LogEntry[]): Logged {
  const isOwn = ({ message }: LogEntry): boolean => message.includes(`[${pid}]`) || message.includes(`[${pid}:`);
  const namedApp = (report: string): string | undefined =>
    /(?:"bundleID"\s*:\s*"|^Identifier:\s+)([\w.-]+)/m.exec(report)?.[1];
  // The same folder gets reports of heavy CPU or disk use, which the app outlives.
  const isCrash = (report: string): boolean => /"bug_type"\s*:\s*"[13]09"|^Exception Type:/m.test(report);
  return {
    lines: syslog.filter(isOwn).map(({ message, timestamp }) => ({
      level: /<(Error|Fault)>|^\S+ \S+ [EF] /.test(message) ? 'error' : 'info',
      text: message.slice(0, longestLine),
      atMs: timestamp,
    })),
    crashes: reports
      .filter(({ message }) => namedApp(message) === appId && isCrash(message))
      .map(({ message }) => `${headlineOf(message)}\n${message.slice(0, longestReport)}`),
  };
}

/** A report starts with ids and times. These four lines are the same each time that one crash happens. */
function headlineOf(report: string): string {
  const exception = /\bEXC_[A-Z_]+/.exec(report)?.[0] ?? 'Crash';
  const signal = /\bSIG[A-Z]+\b/.exec(report)?.[0];
  const crashedThread = report.slice(Math.max(report.search(/"triggered"\s*:\s*true/), 0));
  const symbols = [...crashedThread.matchAll(/"symbol"\s*:\s*"([^"]{1,200})"/g)].map(([, symbol]) => `at ${symbol}`);
  return [signal ? `${exception} (${signal})` : exception, ...[...symbols, '', '', ''].slice(0, 3)].join('\n');
}
