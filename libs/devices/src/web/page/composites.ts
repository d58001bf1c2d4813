// Puts the controls that a page draws itself into the tree. They join it last, so that rows, cards and the names of
// other elements, by which memory knows them, come out the same with or without them.
import { Affordance } from '@qa-agent/proto';
import { type Draft, descendants, type Traits } from './draft.ts';
import type { Composite } from './faces.ts';
import { contains, selfAndAncestors } from './flat-tree.ts';
import { markSelected } from './selectors.ts';
import { affordancesOf, givenNameOf, nameOf, roleOf, stateOf } from './semantics.ts';
import { valueShown } from './shown-value.ts';

/** A composite whose face the walk came by, and where that is. */
export type Placed = Composite & Pick<Draft, 'area' | 'clip' | 'layer'> & { moving: boolean };

function sectionTraits({ control, face }: Composite): Traits {
  const input = face.querySelector('input');
  const isAll = (state: string): boolean => !control.querySelector(`[role=spinbutton]:not([${state}=true])`);
  return {
    role: 'textbox',
    name: givenNameOf(face) || (input?.labels?.[0]?.textContent ?? '').trim(),
    inputType: 'sections',
    accepts: isAll('aria-readonly') ? [Affordance.TAPPABLE] : [Affordance.EDITABLE, Affordance.TAPPABLE],
    disabled: isAll('aria-disabled') || undefined,
  };
}

function traitsOf(composite: Composite): Traits {
  const { kind, control } = composite;
  if (kind === 'sections') return sectionTraits(composite);
  const role = roleOf(control);
  const inputType = kind === 'editor' ? 'code' : undefined;
  return {
    role,
    name: nameOf(control),
    accepts: affordancesOf(control, role),
    ...stateOf(control),
    ...(inputType && { inputType }),
  };
}

function comesBefore(node: Node, face: Element): boolean {
  const lifted = (inner: Node): Node[] => {
    const root = inner.getRootNode();
    return root instanceof ShadowRoot ? [inner, ...lifted(root.host)] : [inner];
  };
  for (const own of lifted(node)) {
    const peer = lifted(face).find((one) => one.getRootNode() === own.getRootNode());
    if (peer)
      return !own.contains(peer) && Boolean(peer.compareDocumentPosition(own) & Node.DOCUMENT_POSITION_PRECEDING);
  }
  return false;
}

/** Answers with the drafts that are new. Each stands just before those of its face. */
export function addComposites(roots: Draft[], placed: Placed[]): Set<Draft> {
  const added = new Set<Draft>();
  if (placed.length === 0) return added;
  const drafts = new Map([...descendants(roots)].map((draft) => [draft.identity, draft]));
  for (const composite of placed) {
    const { control, face, area, clip, layer, moving, kind } = composite;
    let draft = kind === 'sections' ? undefined : drafts.get(control);
    if (!draft && !composite.isHidden) continue;
    if (!draft) {
      const traits = { ...traitsOf(composite), moving: moving || undefined };
      // The holder of sections may be a container in the tree too, and a ref belongs to one element.
      const identity = kind === 'sections' ? sectionsIdentity(control) : control;
      draft = { element: face, identity, traits, area, clip, layer, children: [] };
      // A control with parts in the tree would no longer be read by its own text.
      const hosts = [...selfAndAncestors(face)].slice(1).map((outer) => drafts.get(outer));
      const siblings = hosts.find((host) => host && host.traits.text === undefined)?.children ?? roots;
      const next = siblings.findIndex((one) => contains(face, one.element) || !comesBefore(one.identity, face));
      siblings.splice(next < 0 ? siblings.length : next, 0, draft);
      added.add(draft);
      markSelected(control, [draft]);
    } else if (composite.isHidden) {
      Object.assign(draft, { element: face, area, clip });
      if (kind === 'editor') draft.traits.inputType = 'code';
    }
    const value = valueShown(composite);
    // The face's own texts are in the tree, so the value must not be read as one more.
    if (value !== undefined) Object.assign(draft.traits, { value, edited: true });
    else if (composite.isHidden) draft.traits.edited = true;
  }
  return added;
}

const identities = new WeakMap<Element, Node>();

function sectionsIdentity(holder: Element): Node {
  const identity = identities.get(holder) ?? new Text();
  identities.set(holder, identity);
  return identity;
}
