/** The first number in what a slider says, as in "$1,200" or "−2,5 °C". NaN if it has none. */
export function numberIn(text: string): number {
  const [, sign, digits] = /([-−]?)\p{Sc}?(\d+(?:[.,]\d+|\s\d{3}\b)*)/u.exec(text) ?? [];
  if (digits === undefined) return Number.NaN;
  const isGrouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits);
  const plain =
    isGrouped || !digits.includes(',') ? digits.replace(/[,\s]/g, '') : digits.replace(/[.\s]/g, '').replace(',', '.');
  return Number(plain) * (sign ? -1 : 1);
}
