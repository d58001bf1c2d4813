// Replays one flow in this process, as on a fresh machine that has only the committed memory.
import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DeviceProvider } from '@qa-agent/devices';
import { type JsonTest, toJsonReport } from '@qa-agent/report';
import { runLocally } from '@qa-agent/runner';
import type { RealApp } from '../real-apps/real-app.ts';
import { type Exchange, startProxy } from '../trust/proxy.ts';
import type { Change } from './changes.ts';
import { type PageSurvey, type Part, surveyedText, surveyPath, surveyScript } from './page-survey.ts';
import { djangoCookies, filesOf, lastTextOf, namedBy, type Subject } from './subjects.ts';

export interface Replay {
  test: JsonTest;
  /** How often the reasoner was wanted, whether or not there is one. */
  questions: number;
  exchanges: Exchange[];
  folder: string;
}

interface Props {
  app: RealApp;
  devices: DeviceProvider;
  root: string;
}

const memory = '.qa-agent/memory';
export const unchanged: Change = { detail: '', tampering: {} };

export class Stage {
  readonly subject: Subject;
  survey!: PageSurvey;
  readonly #props: Props;
  #cookies: Record<string, string> | undefined;
  #learned: string | undefined;

  private constructor(subject: Subject, props: Props) {
    [this.subject, this.#props] = [subject, props];
  }

  /** Two healthy runs list the parts that the page always has, and another leaves the baseline. */
  static async prepare(subject: Subject, props: Props): Promise<Stage> {
    const stage = new Stage(subject, props);
    if (subject.app === 'django') stage.#cookies = await djangoCookies(props.app.url);
    const surveying = { ...unchanged, tampering: { script: surveyScript(lastTextOf(subject)) } };
    const surveyOnce = (): Promise<Replay> => stage.replay(surveying, {}, [{ see: surveyedText }]);
    const [surveyed, learned] = [[await surveyOnce(), await surveyOnce()], await stage.replay(unchanged)];
    for (const { test } of [...surveyed, learned])
      if (test.verdict !== 'passed') throw new Error(`${subject.id} does not pass when healthy: ${test.reason}`);
    const [survey, again] = surveyed.map(({ exchanges }) =>
      JSON.parse(exchanges.findLast(({ url }) => url === surveyPath)?.body ?? ''),
    ) as [PageSurvey, PageSurvey];
    const stays = ({ selector, text, x, y }: Part): boolean =>
      again.parts.some(
        (one) => one.selector === selector && one.text === text && Math.hypot(one.x - x, one.y - y) < 40,
      );
    const isNamed = (text: string): boolean =>
      text !== '' && namedBy(subject).some((name) => name.includes(text) || text.includes(name));
    stage.survey = { ...survey, parts: survey.parts.filter((part) => stays(part) && !isNamed(part.text)) };
    stage.#learned = learned.folder;
    return stage;
  }

  async replay(
    { tampering, target }: Change,
    env: Record<string, string | undefined> = {},
    moreSteps: object[] = [],
  ): Promise<Replay> {
    const { app, devices, root } = this.#props;
    const folder = mkdtempSync(join(root, `${this.subject.id.replaceAll('/', '-')}-`));
    const proxy = await startProxy({ appUrl: app.url, tampering, onReset: async () => undefined });
    const files = filesOf(this.subject, { url: proxy.url, cookies: this.#cookies, ...target }, moreSteps);
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    if (this.#learned) cpSync(join(this.#learned, memory), join(folder, memory), { recursive: true });
    let questions = 0;
    try {
      const { result, ...paths } = await runLocally({
        ...{ folder, env, devices, paths: [] },
        ...{ stream: { write: (): void => undefined }, interruption: new AbortController().signal },
        adapt: (backends) => ({
          ...backends,
          evaluator: {
            ...backends.evaluator,
            judgeChanges(request, context): ReturnType<typeof backends.evaluator.judgeChanges> {
              questions++;
              writeFileSync(
                join(folder, 'changes.txt'),
                (request.changes ?? []).flatMap((one) => one.differences).join('\n'),
              );
              return backends.evaluator.judgeChanges(request, context);
            },
          },
        }),
      });
      const [test] = toJsonReport(result, paths).tests as [JsonTest];
      return { test, questions, folder, exchanges: await proxy.takeExchanges() };
    } finally {
      proxy.close();
    }
  }
}
