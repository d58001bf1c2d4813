// A cluster set up for the app in notes-app.ts, and tests of that app.
import { type Cluster, startCluster } from '../cluster/cluster.ts';
import { OutsideWorld } from '../cluster/outside-world.ts';
import { githubSecret, standardSecret } from '../cluster/shop.ts';
import { type Exited, Project, stepsYaml } from '../harness/project.ts';
import { done, type Move, scriptedModel, shows, tap, type } from '../harness/scripted-model.ts';
import { NotesApp } from './notes-app.ts';

export const saving = ['use: sign-in', '{ type: "Note ${unique}", into: Note }', 'tap: Save', 'see: Saved'];
export const sharing = ['use: sign-in', 'tap: Share', 'see: Shared'];

export const testFile = (name: string, steps: string[], top = 'owner: notes-team'): string =>
  `name: ${name}\nurl: /?who=${name}\n${top}\n${stepsYaml(steps)}`;

/** Files named FOLDER/FOLDER-N.qa.yaml. */
export function manyTests(folder: string, count: number, steps: string[]): Record<string, string> {
  const names = Array.from({ length: count }, (_, index) => `${folder}-${String(index).padStart(3, '0')}`);
  return Object.fromEntries(names.map((name) => [`${folder}/${name}.qa.yaml`, testFile(name, steps)]));
}

function signInMove(prompt: string): Move {
  if (prompt.includes('Welcome') && prompt.includes('"Save"')) return done(shows('Welcome'));
  if (prompt.includes('Back soon')) return { status: 'broken', facts: [shows('Back soon')] };
  const taken = /^YOUR ACTIONS.*\n((?:- .*\n)+)/m.exec(prompt)?.[1]?.match(/^- (?!none)/gm)?.length ?? 0;
  return [type('ada', '"User"'), type('${secret.KEY}', '"Password"')][taken] ?? tap('button');
}

export class NotesFleet {
  readonly app = new NotesApp();
  readonly world = new OutsideWorld();
  /** When each call reached the model. */
  readonly modelCalls: number[] = [];
  cluster!: Cluster;

  async start(slots: number): Promise<void> {
    const { app, world } = this;
    await Promise.all([app.start(), world.start()]);
    const github = `${world.url}/github`;
    const slack = ['notes-team', 'other-team'].map((owner) => ({
      webhook: `${app.url}/slack/${owner}`,
      owners: [owner],
    }));
    this.cluster = await startCluster({
      secrets: { KEY: 'a-password-for-tests' },
      inventory: { browsers: [{ slots }] },
      settings: { bugs: { github: [{ repo: 'acme/shop', token: 'tracker-token', url: github }], slack } },
      projects: {
        default: {
          github: { secret: githubSecret, token: 'status-token', api: github },
          callback: { url: `${world.url}/callback`, secret: standardSecret },
        },
      },
      env: { QA_AGENT_MODEL: 'scripted', OPENAI_BASE_URL: `${world.url}/model`, QA_AGENT_ROLLOUT_SECONDS: '1' },
    });
  }

  async stop(): Promise<void> {
    await this.cluster?.stop();
    this.world.stop();
    this.app.stop();
  }

  /** Until the test ends. */
  async serveModel(): Promise<void> {
    const thinking = async (): Promise<number> => this.modelCalls.push(Date.now());
    this.world.modelUrl =
      (await scriptedModel({ goals: { 'Sign in': signInMove }, thinking })).env.OPENAI_BASE_URL ?? '';
  }

  /** A working folder with the app's settings and its sign-in skill. */
  checkout(files: Record<string, string>): Project {
    const project = new Project({
      'qa-agent.yaml': `targets:\n  default:\n    url: ${this.app.url}\n`,
      'sign-in.skill.yaml': 'steps:\n  - do: Sign in as ada with ${secret.KEY}\n',
      ...files,
    });
    project.env = this.cluster.clientEnv;
    return project;
  }

  qa(project: Project, ...args: string[]): Promise<Exited> {
    return project.command(...args, '--server', this.cluster.url);
  }

  /** Answers with what the command printed, and throws unless it exits with 0. */
  async must(project: Project, ...args: string[]): Promise<string> {
    const { code, stdout, stderr } = await this.qa(project, ...args);
    if (code !== 0) throw new Error(`qa-agent ${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
    return stdout;
  }

  async send<Reply>(method: string, path: string, body: object = {}): Promise<Reply & { status: number }> {
    const reply = await this.cluster.fetch(path, { method, body: JSON.stringify(body) });
    return { ...(reply.status === 204 ? {} : await reply.json()), status: reply.status };
  }
}
