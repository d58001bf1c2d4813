// Compares the screens of a passing attempt with their baselines.
import { create } from '@bufbuild/protobuf';
import { bugIdOf } from '@qa-agent/bugs/bug-id';
import {
  type Baseline,
  BaselineSchema,
  BugKind,
  type JudgeChangesResponse,
  RunHistorySchema,
  type ScreenBaseline,
  type ScreenChange,
  type Suspect,
} from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import { thumbnailAsJpeg } from '@qa-agent/screen/baseline';
import type { BaselineStore } from '@qa-agent/storage/memory';
import { recordVersion } from '@qa-agent/storage/records';
import type { Look, LookRequest, Shot } from '../../sight-types.ts';
import type { Backends } from '../backends.ts';
import { type Examined, examine, isUnchanged, see, stepOf } from './examine.ts';
import { changeOf, changeSuspect, flawSuspects, signatureOf } from './findings.ts';
import { renew } from './renew.ts';

const mostSuspects = 5;

const baselineAt = (shot: Shot, baseline: Baseline | undefined): ScreenBaseline | undefined =>
  baseline?.screens.find(({ steps }) => steps.includes(stepOf(shot)));

/** Another platform draws other pixels, but what is whole there at the same size should be whole here. */
function choose(all: Baseline[], { file, script }: LookRequest, platform: string): { own?: Baseline; used?: Baseline } {
  const ofTest = [...all.filter((one) => one.file === file), ...all.filter((one) => one.script === script)];
  const own = ofTest.find((one) => one.platform === platform);
  const sizeOf = (name: string): string | undefined => name.split(' ').at(-1);
  return { own, used: own ?? ofTest.find((one) => sizeOf(one.platform) === sizeOf(platform)) };
}

/** Sorts the screens of one attempt into those with a finding, those with a question, and those that become baselines. */
class Sorting {
  readonly look: Look = { suspects: [], open: [], accepted: [] };
  readonly renewed = new Set<Examined>();
  readonly #backends: Backends;
  readonly #store: BaselineStore;
  readonly #request: LookRequest;
  #acceptedIds: Set<string> | undefined;

  constructor(backends: Backends, store: BaselineStore, request: LookRequest) {
    this.#backends = backends;
    this.#store = store;
    this.#request = request;
  }

  async #beforeKeyOf({ baseline, screen }: Examined): Promise<string> {
    return baseline ? this.#backends.artifacts.put(await thumbnailAsJpeg(baseline.picture, screen), 'jpg') : '';
  }

  #idOf = (signature: string): string => bugIdOf(this.#request.key.target, BugKind.BROKEN_LAYOUT, signature);

  async #isAccepted(signature: string): Promise<boolean> {
    this.#acceptedIds ??= await this.#store.accepted();
    return this.#acceptedIds.has(this.#idOf(signature));
  }

  /** Answers whether it is still open. */
  async #suspect(examined: Examined, suspect: Suspect): Promise<boolean> {
    const { signature, title, stepIndex } = suspect;
    if (await this.#isAccepted(signature)) return false;
    if (this.#request.mode === 'accept') {
      await this.#store.accept(this.#idOf(signature), title);
      this.#acceptedIds?.add(this.#idOf(signature));
      this.look.accepted.push({ stepIndex, text: `a visual flaw: ${title}` });
      return false;
    }
    const { suspects } = this.look;
    if (suspects.length < mostSuspects && !suspects.some((one) => one.signature === signature))
      suspects.push({ ...suspect, beforeKey: await this.#beforeKeyOf(examined) });
    return true;
  }

  /** Answers whether it is still open. */
  async #change(examined: Examined, platform: string): Promise<boolean> {
    const { key, mode } = this.#request;
    const [change, signature] = [changeOf(examined, [key.target, platform]), signatureOf(examined)];
    const answer = (await this.#backends.history.get(change.id))?.answer;
    if (answer) return answer.isFlaw && this.#suspect(examined, changeSuspect(examined, answer));
    const { stepIndex } = examined.shot;
    if (mode === 'accept') this.look.accepted.push({ stepIndex, text: `a changed screen: ${change.differences[0]}` });
    if (mode === 'accept' || (await this.#isAccepted(signature))) return false;
    if (!this.look.open.some((one) => one.change.id === change.id))
      this.look.open.push({
        change: { ...change, beforeKey: await this.#beforeKeyOf(examined) },
        signature,
        stepIndex,
      });
    return true;
  }

  async add(examined: Examined, platform: string, isBorrowed: boolean): Promise<void> {
    const { baseline, news, differences, sketch, shot } = examined;
    const { mode, unique } = this.#request;
    let isOpen = differences.length > 0 && (await this.#change(examined, platform));
    for (const suspect of flawSuspects(examined, unique)) isOpen = (await this.#suspect(examined, suspect)) || isOpen;
    const isFollower = baseline && baseline.steps[0] !== stepOf(shot);
    const follows = isFollower && [...this.renewed].some((one) => stepOf(one.shot) === baseline.steps[0]);
    const hasGrown = (mode === 'accept' || mode === 'renew') && !isFollower && baseline?.shape !== sketch.shape;
    const isNews = !baseline || isBorrowed || news.length + differences.length > 0 || follows || hasGrown;
    if (isNews && !isOpen && !examined.screen.loading) this.renewed.add(examined);
  }
}

export async function look(backends: Backends, request: LookRequest): Promise<Look> {
  const { baselines: store, artifacts } = backends;
  const { key, file, script, device, unique, shots, mode } = request;
  if (!store || !shots[0]) return { suspects: [], open: [], accepted: [] };
  const { system, width, height } = shots[0].ref;
  const platform = [device, system, `${width}x${height}`].filter(Boolean).join(' ');
  const { own, used } = choose(await store.load(key), request, platform);
  const saves = mode !== 'compare' && mode !== 'flaws';
  const terms = {
    knownFlaws: new Set(used?.screens.flatMap(({ flaws }) => flaws)),
    onlyFlaws: mode === 'flaws' || !own,
  };

  const differing = shots.filter((shot) => {
    const baseline = baselineAt(shot, used);
    return baseline ? !own || !isUnchanged(shot, baseline) : saves;
  });
  const examined = await Promise.all(
    differing.map(async (shot) =>
      examine(artifacts, await see(artifacts, shot, unique), baselineAt(shot, used), terms),
    ),
  );
  const sorting = new Sorting(backends, store, request);
  for (const one of examined) await sorting.add(one, platform, !own);

  // Any screen may show the same flaw, and would make it a known one.
  if (saves && sorting.look.suspects.length === 0 && sorting.renewed.size > 0) {
    const screens = await renew(
      artifacts,
      own?.screens ?? [],
      [...sorting.renewed],
      shots.map(stepOf),
      own?.script !== script,
    );
    await store.save(key, create(BaselineSchema, { platform, file, script, screens }));
  }
  return sorting.look;
}

export async function judgeChanges(
  { evaluator, history }: Backends,
  changes: ScreenChange[],
  context: CallContext,
): Promise<JudgeChangesResponse> {
  const response = await evaluator.judgeChanges({ changes }, context);
  for (const answer of response.answers)
    await history.update(answer.id, () => create(RunHistorySchema, { version: recordVersion, answer }));
  return response;
}
