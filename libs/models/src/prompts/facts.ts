import { create } from '@bufbuild/protobuf';
import { type Fact, FactKind, FactSchema } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import * as z from 'zod';
import { textOrEmpty } from './blanks.ts';

const kinds = {
  shows: FactKind.SHOWS,
  lacks: FactKind.LACKS,
  state: FactKind.HAS_STATE,
  value: FactKind.HAS_VALUE,
  count: FactKind.HAS_COUNT,
  address: FactKind.AT_ROUTE,
} as const;

export const factFormat = z.object({
  kind: z.enum(['shows', 'lacks', 'state', 'value', 'count', 'address']),
  text: z.string().min(1),
  in: textOrEmpty,
  value: textOrEmpty,
});

export const factGuide = `A fact is {"kind","text","in","value"} and is verified against the element table, now and on later runs:
- shows / lacks: "text" is / is not shown
- count: "text" is shown "value" times
- state: the control labelled "text" is "value" (enabled, disabled, checked, unchecked, selected, expanded, collapsed)
- value: the field labelled "text" holds "value"
- address: the path is "text" (* for a generated id)
"in" is a text or heading of the row, card, dialog or section that the fact is about; give it wherever the place matters. Copy texts from the table. Give the fewest facts that cover everything, and none that changes between runs (times, ids).`;

export function toFact({ kind, text, in: within, value }: z.infer<typeof factFormat>): Fact {
  return create(FactSchema, {
    kind: kinds[kind],
    text: literal(text),
    within: literal(within),
    value: literal(value),
  });
}
