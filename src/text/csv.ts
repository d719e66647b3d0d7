import Papa from 'papaparse';

/** The library's own pattern misses a formula that has a line break in it. */
const FORMULA = /^[=+\-@\t\r]/;

/** With a byte order mark, which Excel needs to read UTF-8. A cell that looks like a formula is kept as text. */
export function csv(fields: string[], data: (string | number)[][]): string {
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA }).replace(/\r\n$/, '')}\r\n`;
}
