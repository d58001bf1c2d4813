export {
  asRead,
  bind,
  display,
  escapeForJson,
  generalize,
  literal,
  references,
  reveal,
  type Variables,
} from './template.ts';
export { escapeRegExp, wholeWords, wholeWordsFinder } from './whole-words.ts';
