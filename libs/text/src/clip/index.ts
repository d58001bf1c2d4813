/** At most `most` UTF-16 units. No character is cut in two, since a stored message with half of one cannot be read again. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
