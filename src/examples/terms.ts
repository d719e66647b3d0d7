/** Teaches medical words that the notes lack, from lists of terms that can stand in for one another. */
import { randomLcg, range, shuffler } from 'd3';

export interface TermList {
  /** The `.note` code of its terms, such as `P`. Null for words that get no label. */
  code: string | null;
  terms: string[];
}

const SWAPPED_SHARE = 0.4;
const TERMS_PER_DRILL = 100;
const SEPARATORS = [', ', ', ', ', ', '. ', '. ', '; ', ' and ', '\n'];

const capitalised = (text: string) => text.replace(/^[a-z](?![A-Z])/, (first) => first.toUpperCase());

/**
 * Returns a function that swaps some listed terms of a `.note` source, differently on each call. Within a note, a term
 * always becomes the same other term, and keeps the modifiers before it.
 */
export function termSwapper(lists: readonly TermList[]): (source: string) => string {
  const random = randomLcg(1);
  const listOf = new Map<string, string[]>(
    lists.flatMap(({ code, terms }) => terms.map((term) => [`${code} ${term.toLowerCase()}`, terms])),
  );
  const draw = (terms: string[]) => (random() < SWAPPED_SHARE ? terms[Math.floor(random() * terms.length)]! : null);
  return (source) => {
    const swaps = new Map<string, string | null>();
    return source.replace(/(?<=\{([A-Z]) )[^|{}]+/g, (text: string, code: string, offset: number) => {
      const keyFrom = (start: number) => `${code} ${text.slice(start).toLowerCase()}`;
      const start = [...text.matchAll(/\S+/g)].find(({ index }) => listOf.has(keyFrom(index)))?.index;
      if (start === undefined) return text;
      const key = keyFrom(start);
      if (!swaps.has(key)) swaps.set(key, draw(listOf.get(key)!));
      const term = swaps.get(key);
      if (!term) return text;
      const opensSentence = start === 0 && /(?:[.:] +|\n)\{. $/.test(source.slice(Math.max(0, offset - 8), offset));
      return opensSentence ? capitalised(term) : text.slice(0, start) + term;
    });
  };
}

/** `.note` sources that hold every term `rounds` times, in a jumble, so that only the term itself tells its type. */
export function termDrills(lists: readonly TermList[], rounds: number): string[] {
  const random = randomLcg(1);
  const labels = lists.flatMap(({ code, terms }) => terms.map((term) => (code ? `{${code} ${term}|stay}` : term)));
  const jumble = range(rounds).flatMap(() => shuffler(random)([...labels]));
  return range(0, jumble.length, TERMS_PER_DRILL).map((from) => {
    const parts = jumble
      .slice(from, from + TERMS_PER_DRILL)
      .map((label) => label + SEPARATORS[Math.floor(random() * SEPARATORS.length)]);
    return `admission: ?\ndischarge: ?\nstay: 1\n---\n${parts.join('')}`;
  });
}
