// Finds the class that a right-to-left page may give to an element's opposite number.
const sidesOfAny = /left|right|\b(?:rounded|border)-[tb]?[lr]\b/i;
// An arrow's margin changes sides with it, and a generated class may hold that margin.
const sidesOfArrow = new RegExp(`${sidesOfAny.source}|\\b[mp][lr]-|(?<!\\S)(?:css-|sc-|jss\\d)`, 'i');

export const sideIn = (classes: string, hasIcon: boolean): string =>
  (hasIcon ? sidesOfArrow : sidesOfAny).exec(classes)?.[0] ?? '';
