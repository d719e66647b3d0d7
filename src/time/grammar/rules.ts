/** Parser combinators over lower-case text. A rule returns every way in which it can match at a position. */

export interface Match<T> {
  value: T;
  end: number;
}

export type Rule<T> = (text: string, at: number) => readonly Match<T>[];

type Values<Rules> = { [Index in keyof Rules]: Rules[Index] extends Rule<infer T> ? T : never };

const NONE = [] as const;

/** Skips spaces, and never ends inside a run of letters or of digits. `read` returns null to refuse a match. */
export function pattern<T>(source: RegExp | string, read: (...groups: string[]) => T | null): Rule<T> {
  const sticky = new RegExp(
    ` *(?:${typeof source === 'string' ? source : source.source})(?!(?<=[a-z])[a-z]|(?<=\\d)\\d)`,
    'y',
  );
  return (text, at) => {
    sticky.lastIndex = at;
    const found = sticky.exec(text);
    const end = sticky.lastIndex;
    if (!found) return NONE;
    const value = read(...found.slice(1));
    return value === null ? NONE : [{ value, end }];
  };
}

export function word(source: RegExp | string): Rule<true> {
  return pattern(source, () => true);
}

/** Each key is a pattern, and its value what that pattern means. */
export function table<const T>(meanings: Record<string, T>): Rule<T> {
  const each = either(...Object.entries(meanings).map(([source, value]) => pattern(source, () => value)));
  const any = word(Object.keys(meanings).join('|'));
  return remembered((text, at) => (any(text, at).length > 0 ? each(text, at) : NONE));
}

export function either<T>(...rules: Rule<T>[]): Rule<T> {
  return remembered((text, at) => {
    let all: readonly Match<T>[] = NONE;
    for (const rule of rules) all = joined(all, rule(text, at));
    return all;
  });
}

export function maybe<T>(rule: Rule<T> | RegExp): Rule<T | undefined> {
  const inner = rule instanceof RegExp ? (word(rule) as Rule<T>) : rule;
  return (text, at) => [...inner(text, at), { value: undefined, end: at }];
}

/** The parts in a row. A regular expression stands for words whose value does not matter. */
export function sequence<const Parts extends readonly (Rule<unknown> | RegExp)[], T>(
  parts: Parts,
  read: (values: Values<Parts>) => T | null,
): Rule<T> {
  const rules = parts.map((part) => (part instanceof RegExp ? word(part) : part));
  const matchFrom = (text: string, at: number, values: readonly unknown[]): readonly Match<T>[] => {
    const rule = rules[values.length];
    if (!rule) {
      const value = read(values as unknown as Values<Parts>);
      return value === null ? NONE : [{ value, end: at }];
    }
    let all: readonly Match<T>[] = NONE;
    for (const { value, end } of rule(text, at)) all = joined(all, matchFrom(text, end, [...values, value]));
    return all;
  };
  return (text, at) => matchFrom(text, at, NONE);
}

/** Nearly every rule fails at nearly every word, so failing allocates nothing. */
function joined<T>(first: readonly T[], second: readonly T[]): readonly T[] {
  return second.length === 0 ? first : [...first, ...second];
}

/** Many rules start with the same part, so each keeps its latest answer. */
function remembered<T>(rule: Rule<T>): Rule<T> {
  let latest: { text: string; at: number; matches: readonly Match<T>[] } | undefined;
  return (text, at) => {
    if (latest?.at !== at || latest.text !== text) latest = { text, at, matches: rule(text, at) };
    return latest.matches;
  };
}
