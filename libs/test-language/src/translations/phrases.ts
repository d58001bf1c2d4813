// Turns a message as a file has it into what a screen would show.
import { create } from '@bufbuild/protobuf';
import { type Phrase, PhraseSchema } from '@qa-agent/proto';
import { type ChildNode, isTag, isText } from 'domhandler';
import { parseDocument } from 'htmlparser2';
import { translationLimits } from './limits.ts';
import { formsOf, marked } from './placeholders.ts';
import type { Forms } from './table.ts';

export interface Wording {
  phrases: Phrase[];
  /** The text of each element in it, such as a link, by its opening tag. A tag that it has twice is left out. */
  parts: Map<string, Phrase>;
}

const breaks = new Set(['br', 'hr', 'p', 'div', 'li', 'ul', 'ol', 'tr', 'td', 'h1', 'h2', 'h3', 'h4']);
const mayStandAlone = new Set([...breaks, 'img', 'wbr', 'a', 'b', 'i', 'span', 'strong', 'em', 'code']);
const tag = /<(\/?)([\w:-]+)(\s[^<>]*|\/)?>|</g;

/** "<none>" is text. React's numbered tags get a name that HTML allows. */
function asHtml(text: string): string {
  return text.replace(tag, (whole: string, slash: string, name: string | undefined, rest = ''): string => {
    const isMarkup = name && (slash || rest.endsWith('/') || mayStandAlone.has(name) || text.includes(`</${name}>`));
    if (!isMarkup) return `&lt;${whole.slice(1)}`;
    // Any other name could be one that HTML treats apart, such as <link> or <title>.
    return `<${slash}${mayStandAlone.has(name) ? name : `x-${name}`}${rest}>`;
  });
}

function phraseOf(text: string, form: string): Phrase {
  const pieces = text.replace(/\s+/g, ' ').trim().split(marked);
  return create(PhraseSchema, {
    form,
    texts: pieces.filter((_, index) => index % 2 === 0),
    names: pieces.filter((_, index) => index % 2 === 1),
  });
}

function textIn(nodes: ChildNode[], parts: [string, string][]): string {
  return nodes
    .map((node) => {
      if (!isTag(node)) return isText(node) ? node.data : '';
      const text = textIn(node.children, parts);
      parts.push([`<${[node.name.replace(/^x-/, ''), ...Object.values(node.attribs)].join(' ')}>`, text]);
      return breaks.has(node.name) ? ` ${text} ` : text;
    })
    .join('');
}

const hasLetters = ({ texts }: Phrase): boolean => /\p{L}/u.test(texts.join(''));

export function wordingOf(forms: Forms): Wording {
  const found: [string, string][] = [];
  const phrases = forms
    .filter(([, text]) => text.length <= translationLimits.messageCharacters)
    .flatMap(([outer, text]) => formsOf(text).map(([form, one]) => [`${outer} ${form}`.trim(), one] as const))
    .slice(0, translationLimits.forms)
    .map(([form, text]) => {
      const nodes = /[<&]/.test(text) && parseDocument(asHtml(text), { recognizeSelfClosing: true }).children;
      return phraseOf(nodes ? textIn(nodes, found) : text, form);
    })
    .filter(({ texts, names }) => names.length > 0 || texts[0]);
  const texts = new Map<string, string>();
  for (const [opening, text] of found) texts.set(opening, (texts.get(opening) ?? text) === text ? text : '');
  const parts = [...texts].map(([opening, text]) => [opening, phraseOf(text, '')] as const);
  return { phrases, parts: new Map(parts.filter(([, phrase]) => hasLetters(phrase))) };
}
