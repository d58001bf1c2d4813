export {
  asRead,
  bind,
  display,
  escapeForJson,
  generalize,
  literal,
  type References,
  references,
  reveal,
  type Variables,
} from './template.ts';
export { escapeRegExp, wholeWords, wholeWordsFinder } from './whole-words.ts';
