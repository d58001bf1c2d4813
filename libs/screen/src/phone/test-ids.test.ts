import { create } from '@bufbuild/protobuf';
import { FactKind, FactSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { verifyFact } from '../facts.ts';
import { findByLabel } from '../find-by-label.ts';
import { readPhoneScreen } from './read-phone-screen.ts';

const view = (kind, id, top, more = '', inner = '') =>
  `<node class="android.widget.${kind}" package="a.b" resource-id="a.b:id/${id}" bounds="[0,${top}][400,${top + 50}]" ${more}>${inner}</node>`;
const dump = `<hierarchy><node class="android.widget.FrameLayout" package="a.b" bounds="[0,0][400,800]">
  ${view('FrameLayout', 'pay', 100, '', view('Button', 'inner', 100, 'text="Pay" clickable="true"'))}
  ${view('TextView', 'total', 200, 'text="$30"')}${view('ImageView', 'dot', 300)}
</node></hierarchy>`;

test("a test id is a view's id, even where the view is only a wrapper or a picture", () => {
  const names = ['pay', 'total', 'dot', 'gone'].map((id) => `{ test-id: ${id} }`);
  const screen = { ...readPhoneScreen(dump).screen, selectors: names };
  const labels = names.map((name) => screen.elements[findByLabel(screen, name, '', 'point').index]?.text);
  expect(labels).toEqual(['Pay', '$30', undefined, undefined]);
  const isAbsent = (text) => verifyFact(screen, create(FactSchema, { kind: FactKind.LACKS, text })).result.holds;
  expect(names.map(isAbsent)).toEqual([false, false, false, true]);
});
