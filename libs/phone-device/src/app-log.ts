// Picks one app's lines and crashes out of a phone's logs. Another app's crash is never this one's bug.
import type { ConsoleLine } from '@qa-agent/device';
import type { Logged } from './platform.ts';

export interface LogEntry {
  timestamp: number;
  message: string;
}

const longestReport = 8000;
const longestLine = 2000;
const threadTime = /^[\d-]+ [\d:.]+\s+(\d+)\s+\d+ ([VDIWEF]) (.*?)\s*: (.*)$/;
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
      const [, pid = '', level = '', tag = '', text] = threadTime.exec(message.trimEnd().slice(0, longestLine)) ?? [];
      return text === undefined ? [] : [{ pid, level, tag, text, timestamp }];
    });
    const logged: Logged = { lines: [], crashes: [] };
    rows.forEach(({ pid, level, tag, text, timestamp }, index) => {
      const started = tag === 'ActivityManager' ? /^Start proc (\d+):([\w.:]+)/.exec(text) : null;
      if (started?.[1] && this.#isApp(started[2])) this.#pids.add(started[1]);
      if (this.#pids.has(pid)) logged.lines.push({ level: levels[level] ?? 'debug', text: `${tag}: ${text}`, atMs: timestamp });

      const process = {
        AndroidRuntime: /^Process: ([\w.:]+), PID/,
        ActivityManager: /^ANR in ([\w.:]+)/,
        DEBUG: />>> ([\w.:]+) <<</,
      }[tag];
      if (!(process instanceof RegExp) || !this.#isApp(process.exec(text)?.[1])) return;
      const from = rows[index - 1]?.text.startsWith('FATAL EXCEPTION') ? index - 1 : index;
      const report = rows.slice(from, from + 100).filter((row) => row.pid === pid && row.tag === tag);
      logged.crashes.push(report.map((row) => row.text).join('\n').slice(0, longestReport));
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

/** An .ips report starts with a line of ids and times, and names its exception far below. */
function headlineOf(report: string): string {
  const exception = /\bEXC_[A-Z_]+/.exec(report)?.[0];
  const signal = /\bSIG[A-Z]+\b/.exec(report)?.[0];
  return [exception ?? 'Crash', signal && `(${signal})`].filter(Boolean).join(' ');
}
