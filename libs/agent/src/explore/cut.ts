/** Never within a character: a stored message with half of an emoji in it cannot be read again. */
export const cut = (text: string, most: number): string => text.slice(0, most).replace(/[\uD800-\uDBFF]$/, '');
