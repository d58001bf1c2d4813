// The project that the server works in. No tool reads or writes a test outside its folder.

import { randomBytes } from 'node:crypto';
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { loadBundle, loadSettings } from '@qa-agent/test-language';
import { hourMs } from '@qa-agent/text/time';
import { BadInput } from '../bad-input.ts';
import { type LocalRun, type LocalRunOptions, runLocally } from '../local-run.ts';
import { readTests } from '../project/read-tests.ts';
import { withAgentAsPlanner } from './agent-as-planner.ts';
import { Lesson } from './lesson.ts';
import type { Content } from './replies.ts';

export type Choice = Pick<LocalRunOptions, 'paths' | 'tag' | 'name' | 'url' | 'target' | 'frozen'>;

const testOrSkill = /\.(qa|skill)\.ya?ml$/i;
// A coding agent may stop to think, or to ask its user.
const stepTimeMs = hourMs;

export class Workspace {
  readonly folder: string;
  readonly env: NodeJS.ProcessEnv;
  #lesson: Lesson | undefined;

  constructor(folder: string, env: NodeJS.ProcessEnv) {
    this.folder = realpathSync(folder);
    this.env = env;
  }

  /** The path relative to the project. Links are followed, as far as the path exists. */
  inside(path: string): string {
    let existing = resolve(this.folder, path);
    while (!lstatSync(existing, { throwIfNoEntry: false })) existing = dirname(existing);
    const real = existsSync(existing) ? relative(this.folder, realpathSync(existing)) : '..';
    if (real.split(sep)[0] === '..' || isAbsolute(real)) throw new BadInput(`${path} is outside the project`);
    return relative(this.folder, resolve(this.folder, path)) || '.';
  }

  /** Has `use` read a draft that lies where the file would, so that it finds the same skills and files. */
  async withDraft<Result>(file: string, content: string, use: (draft: string) => Promise<Result>): Promise<Result> {
    const draft = join(
      dirname(file),
      `.draft-${randomBytes(4).toString('hex')}-${basename(file)}`.replace(testOrSkill, '.yaml'),
    );
    await mkdir(join(this.folder, dirname(file)), { recursive: true });
    await writeFile(join(this.folder, draft), content, { flag: 'wx' });
    try {
      return await use(draft);
    } catch (error) {
      throw new BadInput((error as Error).message.replaceAll(basename(draft), basename(file)));
    } finally {
      await rm(join(this.folder, draft), { force: true });
    }
  }

  /** A test is written only if it can be read. A skill is read when a test uses it. */
  async write(path: string, content: string, overwrite: boolean): Promise<string> {
    const file = this.inside(path);
    if (!testOrSkill.test(file)) throw new BadInput('the name must end in .qa.yaml, or in .skill.yaml for a skill');
    if (!overwrite && existsSync(join(this.folder, file)))
      throw new BadInput(`${file} exists; set overwrite to replace it`);
    if (/\.qa\./i.test(basename(file)))
      await this.withDraft(file, content, (draft) => readTests(this.folder, this.env, { paths: [draft] }));
    await mkdir(join(this.folder, dirname(file)), { recursive: true });
    await writeFile(join(this.folder, file), content);
    return file;
  }

  run(
    choice: Choice & Partial<LocalRunOptions>,
    interruption: AbortSignal,
    onLine: (line: string) => void = () => undefined,
  ): Promise<LocalRun> {
    const { folder, env } = this;
    return runLocally({
      ...choice,
      // An agent that has changed the app must not also declare the change right.
      accept: false,
      folder,
      env,
      interruption,
      paths: choice.paths.map((path) => this.inside(path)),
      stream: { write: onLine },
    });
  }

  /** Ends the lesson that is under way, if there is one. `around` may wrap the run, and name its paths. */
  async teach(
    choice: Choice,
    around = (run: (paths: string[]) => Promise<LocalRun>): Promise<LocalRun> => run(choice.paths),
  ): Promise<Content> {
    await this.close();
    const { models } = await loadSettings(this);
    const load: typeof loadBundle = async (options) => {
      const bundle = await loadBundle(options);
      for (const { budget } of bundle.tests) if (budget) budget.timeMs = Math.max(budget.timeMs, stepTimeMs);
      return bundle;
    };
    this.#lesson = new Lesson((ask, interruption) =>
      around((paths) =>
        this.run(
          {
            ...choice,
            paths,
            load,
            workers: 1,
            adapt: (own) => withAgentAsPlanner(own, ask, Boolean(models.reasoner)),
          },
          interruption,
        ),
      ),
    );
    return this.#lesson.state();
  }

  /** With `orEnded`, also one that has run to its end. */
  lesson(orEnded = false): Lesson {
    if (!this.#lesson || (this.#lesson.isOver && !orEnded))
      throw new BadInput('no test is being learned; call learn_test first');
    return this.#lesson;
  }

  async close(): Promise<void> {
    await this.#lesson?.stop().catch(() => undefined);
  }
}
