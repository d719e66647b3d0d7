/** Cuts a label to about the width of `length` ordinary letters. Capitals are wider, so fewer of them fit. */
export function shorten(text: string, length: number): string {
  const letters = [...text];
  let width = 0;
  const cut = letters.findIndex((letter) => (width += /\p{Lu}/u.test(letter) ? 1.25 : 1) > length);
  return cut < 0
    ? text
    : `${letters
        .slice(0, cut - 1)
        .join('')
        .trimEnd()}…`;
}
