// Reads a value that stands outside of lists: by its caption, or as "the price".
import { type Operand, type Screen, type ValueType, Visibility } from '@qa-agent/proto';
import { Unclear } from '../doubts.ts';
import { coveredBy, narrow, scopesOf } from '../scopes.ts';
import { quote } from '../text.ts';
import { elementAt } from '../tree.ts';
import { type Captioned, captionedIn } from '../values/captioned.ts';
import { pageParts } from '../values/parts.ts';
import { chooseValue, type Value } from '../values/typed.ts';
import { isUncaptioned, uncaptionedIn } from '../values/uncaptioned.ts';

/** Those of the things that are in the place, and in front of any dialog. */
function placed<Thing>(screen: Screen, things: Thing[], indexOf: (thing: Thing) => number, within = ''): Thing[] {
  const scopes = within ? scopesOf(screen, within) : undefined;
  if (scopes?.length === 0) throw new Unclear(`nothing shows ${quote(within)}`);
  const indexes = things.map(indexOf);
  const kept = scopes ? narrow(screen, indexes, scopes) : indexes;
  const inFront = kept.filter((at) => elementAt(screen, at).visibility !== Visibility.BEHIND_MODAL);
  const chosen = new Set(inFront.length > 0 ? inFront : kept);
  return things.filter((thing) => chosen.has(indexOf(thing)));
}

function readUncaptioned(screen: Screen, { text, within }: Operand): Value | undefined {
  const all = pageParts(screen);
  const indexes = all.map(({ at }) => at);
  const covered = new Set(
    within ? scopesOf(screen, within).flatMap((scope) => coveredBy(screen, indexes, scope)) : indexes,
  );
  const inside = all.filter(({ at }) => covered.has(at));
  const parts = placed(screen, inside, ({ at }) => at);
  return parts.length > 0 ? uncaptionedIn(screen, parts, text, !within) : undefined;
}

export function readCaption(screen: Screen, operand: Operand, type: ValueType): Value {
  const { text, within } = operand;
  const places = (): Captioned[] =>
    placed(screen, captionedIn(screen, pageParts(screen), text), ({ caption }) => caption.at, within);
  const value = isUncaptioned(text) ? readUncaptioned(screen, operand) : chooseValue(screen, places(), text, type);
  if (!value)
    throw new Unclear(
      `nothing${within && ` in ${quote(within)}`} is ${isUncaptioned(text) ? text : `captioned ${quote(text)}`}`,
    );
  if (value.problem) throw new Unclear(value.problem);
  return value;
}
