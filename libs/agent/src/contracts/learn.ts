// Turns a passing run into contracts. What differs from the last pass leaves them, and the rest stays as it is written.
import { create, equals } from '@bufbuild/protobuf';
import {
  fitsPattern,
  hasFailed,
  isSocket,
  mapContract,
  mapWrite,
  maskIds,
  mergePatterns,
  pairWrites,
} from '@qa-agent/bugs/traffic';
import {
  ActionKind,
  type Contract,
  ContractSchema,
  type FactContract,
  FactContractSchema,
  isQuietKind,
  SideEffect,
  type StepContract,
  StepContractSchema,
  type Surroundings,
  type Write,
  WriteOutcome,
} from '@qa-agent/proto';
import { bind, display, generalize, type Variables } from '@qa-agent/text/templates';
import { isOnUsualRoute, lacksUsualTexts, withoutNumbers } from '../verdict/actions.ts';
import { mentions } from '../verdict/checks.ts';
import type { ActionEvidence, StepEvidence } from '../verdict/evidence.ts';
import { hadNothingToSave, sentBy } from '../verdict/writes.ts';
import type { Place } from './place.ts';
import { isSameFact, mapSurroundings } from './recall.ts';

export interface Lesson {
  evidence: StepEvidence;
  place: Place;
  /** As they were when the step ran. */
  variables: Variables;
  /** The step's own from the last pass, if the run was held to it or is to replace it. */
  old: StepContract | undefined;
  accept: boolean;
  /** The steps of the test as they are written. */
  script: string;
  /** Operations that an action of this run no longer sent. */
  lost: string[];
  /** All of the run's. */
  actions: ActionEvidence[];
}

const mostErrors = 10;
const mostWordings = 6;

/** A short value that the test spells out is meant as it stands, even if a variable happens to have it too. */
function generalizer({ variables, script }: Lesson): (text: string, letterCase?: 'exact' | 'any') => string {
  const plausible = new Map([...variables].filter(([, value]) => value.length > 2 || !mentions(script, value)));
  const long = new Map([...plausible].filter(([, value]) => value.length > 2));
  return (text, letterCase = 'any') => generalize(text, letterCase === 'any' ? long : plausible, letterCase);
}

function isWorthKeeping(write: Write): boolean {
  if (isSocket(write)) return write.outcome === WriteOutcome.SUCCEEDED;
  return write.outcome !== WriteOutcome.WRITE_OUTCOME_UNSPECIFIED;
}

const asTerm = (write: Write): Write => ({
  ...write,
  status: hasFailed(write.outcome) ? write.status : 0,
  fields: [],
  bodyUnseen: false,
});

function freshContract({ record: { effect, action }, instruction }: ActionEvidence, lesson: Lesson): Contract {
  const general = generalizer(lesson);
  const isQuiet = isQuietKind(action?.kind ?? ActionKind.OPEN);
  const writes = effect?.sent
    .filter(isWorthKeeping)
    .map((write) => mapWrite(asTerm(write), (text) => general(text, 'exact')));
  return create(ContractSchema, {
    instruction,
    writes,
    route: maskIds(general(effect?.route ?? '', 'exact')),
    texts: isQuiet ? [] : effect?.newTexts.map((text) => general(text)),
    changed: !isQuiet && effect?.changed,
    pageStatus: effect?.pageStatus,
    wroteStorage: Boolean(writes?.length) && effect?.sideEffects.includes(SideEffect.STORAGE_WRITE),
    errors: effect?.errors.map((error) => general(error)),
  });
}

function mergedContract(
  old: Contract,
  fresh: Contract,
  action: ActionEvidence,
  { variables, lost, actions }: Lesson,
): Contract {
  const shown = (contract: Contract): Contract => mapContract(contract, (text) => display(bind(text, variables)));
  const { pairs, others } = pairWrites(action.usual?.contract.writes ?? [], sentBy(action));
  const freshOf = ({ operation }: Write): Write[] =>
    fresh.writes.filter((_, at) => shown(fresh).writes[at]?.operation === operation);
  const kept = pairs.flatMap(({ usual, sent }, at): Write[] => {
    const stored = old.writes[at];
    if (!sent || !stored) return stored && hadNothingToSave(action, usual, actions) ? [stored] : [];
    const isSame = hasFailed(sent.outcome) ? sent.status === usual.status : !hasFailed(usual.outcome);
    return isSame && usual.values.length === stored.values.length ? [stored] : freshOf(sent);
  });
  const isReplacing = pairs.some(({ sent }) => !sent);
  const added = others.filter(
    ({ operation }) => isReplacing || lost.some((pattern) => fitsPattern(pattern, operation)),
  );
  const known = shown(old).errors.map(withoutNumbers);
  const newErrors = fresh.errors.filter((_, at) => !known.includes(withoutNumbers(shown(fresh).errors[at] ?? '')));
  return {
    ...fresh,
    writes: [...kept, ...added.flatMap(freshOf)],
    route: isOnUsualRoute(action) ? old.route : (mergePatterns(old.route, fresh.route) ?? fresh.route),
    texts: lacksUsualTexts(action) ? [] : old.texts,
    changed: old.changed && fresh.changed,
    wroteStorage: old.wroteStorage,
    errors: [...old.errors, ...newErrors].slice(0, mostErrors),
  };
}

function actionContracts(lesson: Lesson): Contract[] {
  const unclaimed = [...(lesson.old?.actions ?? [])];
  return lesson.evidence.actions.flatMap((action) => {
    if (action.instruction === undefined) return [];
    const fresh = freshContract(action, lesson);
    const at = unclaimed.findIndex(
      ({ instruction }) => instruction === (action.usual?.contract.instruction ?? action.instruction),
    );
    const [old] = at < 0 ? [] : unclaimed.splice(at, 1);
    if (old && action.usual?.standing === 'own') return mergedContract(old, fresh, action, lesson);
    // A route that differs on every run would have to be accepted on every run.
    const route =
      old && lesson.accept && (fitsPattern(old.route, fresh.route) ? old.route : mergePatterns(old.route, fresh.route));
    return { ...fresh, route: route || fresh.route };
  });
}

function factContracts(lesson: Lesson): FactContract[] {
  const { evidence, old, variables, accept } = lesson;
  const general = generalizer(lesson);
  const facts = evidence.checks.flatMap(({ facts }) => facts.flatMap(({ fact, holds }) => (fact && holds ? fact : [])));
  const distinct = facts.filter((fact, at) => facts.findIndex((other) => isSameFact(other, fact, variables)) === at);
  return distinct.map((fact) => {
    const known = old?.facts.find((one) => one.fact && isSameFact(one.fact, fact, variables));
    const earlier = known?.fact?.matched ?? [];
    const news = fact.matched
      .map((text) => general(text))
      .filter((text) => !earlier.map(withoutNumbers).includes(withoutNumbers(text)));
    // A model's fresh judgement is as good as a person's.
    const isReworded = news.length > 0 && (accept || evidence.checks.some(({ isJudged }) => isJudged));
    if (known && (known.varies || !isReworded)) return known;
    const matched = [...earlier, ...news];
    const varies = known !== undefined && matched.length > mostWordings;
    const [text, within] = [general(fact.text, 'exact'), general(fact.within, 'exact')];
    return create(FactContractSchema, {
      fact: { kind: fact.kind, text, within, matched: varies ? [] : matched },
      varies,
    });
  });
}

function surroundingsOf(lesson: Lesson): Surroundings | undefined {
  const { health, usual } = lesson.evidence.checks.findLast((check) => check.health) ?? {};
  const { surroundings: now } = health ?? {};
  if (!now) return undefined;
  const isAsUsual =
    usual &&
    fitsPattern(display(usual.route), display(now.route)) &&
    !health?.lostHeadings &&
    usual.pageStatus === now.pageStatus &&
    usual.asksForPassword === now.asksForPassword;
  const hasItsReads = usual?.reads.every((pattern) =>
    now.reads.some((read) => fitsPattern(display(pattern), display(read))),
  );
  const old = lesson.old?.surroundings;
  const general = generalizer(lesson);
  const fresh = mapSurroundings(now, (text) => general(text));
  if (old && isAsUsual)
    return hasItsReads ? old : { ...old, reads: old.reads.filter((read) => fresh.reads.includes(read)) };
  const route = maskIds(fresh.route);
  return {
    ...fresh,
    route: (old && mergePatterns(old.route, route)) ?? route,
    headings: old && health?.lostHeadings ? [] : fresh.headings,
  };
}

/** Undefined for a step that neither acted nor checked. */
export function learnStep(lesson: Lesson): StepContract | undefined {
  const [actions, facts] = [actionContracts(lesson), factContracts(lesson)];
  if (actions.length + facts.length === 0) return undefined;
  const { place, old, accept } = lesson;
  const learned = create(StepContractSchema, { ...place, actions, facts, surroundings: surroundingsOf(lesson) });
  // Other values alone change no contract.
  return old && !accept && equals(StepContractSchema, old, { ...learned, values: old.values }) ? old : learned;
}
