/** Joins the time grammar's reading of a note with the models'. */
import { isTimeType } from '../document/labels';
import type { Word } from '../text/segment';
import { firstIndexWhere, type WordSpan } from '../text/words';
import { calendarDayOf } from '../time/date-order';
import { scanText } from '../time/note-context';
import { type Expression, typeOf } from '../time/spot';
import { isNearStay, type Stay } from '../time/stay';
import type { ScoredMention } from './heads';

function overlapping<Span extends WordSpan>(spans: readonly Span[], span: WordSpan): Span[] {
  const from = firstIndexWhere(spans, ({ last }) => last >= span.first);
  return spans.slice(
    from,
    firstIndexWhere(spans, ({ first }) => first > span.last),
  );
}

/** A date with no year lies within this many days of the stay, unless its sentence shows that it is a date. */
const NEAR_STAY_DAYS = 60;

/** The note's time expressions, with figures such as "12/1" ruled out where they fall far from a known stay. */
export function expressionsOf(text: string, { admission, discharge, order }: Stay): Expression[] {
  const day = admission ?? discharge;
  return scanText(text).expressions.map((expression) => {
    const date = calendarDayOf(expression);
    const isDoubtful = expression.verdict === 'unsure' && date?.numeric && date.year === undefined;
    return isDoubtful && day !== null && !isNearStay(expression, order, day, NEAR_STAY_DAYS)
      ? { ...expression, verdict: 'no' }
      : expression;
  });
}

/** Enough to believe a model about a time that the grammar cannot read, such as a masked date or a season. */
const TIME_WORD =
  /^(?:(?:second|minute|hour|day|night|morning|afternoon|evening|week|weekend|month|year|decade|occasion|dose|meal|shift|holiday)s?|times?|now|bedtime|ago|age|spring|summer|fall|autumn|winter|thanksgiving|halloween|easter|yyyy|xxxx)$/i;

/** A model's time that the grammar rules out, or that nothing in it suggests, such as "120/80". */
export function isFalseTime(
  mention: ScoredMention,
  expressions: readonly Expression[],
  words: readonly Word[],
): boolean {
  if (!isTimeType(mention.type)) return false;
  const readings = overlapping(expressions, mention);
  if (readings.length > 0) return readings.every(({ verdict }) => verdict === 'no');
  return !words.slice(mention.first, mention.last + 1).some(({ text }) => TIME_WORD.test(text));
}

/**
 * The grammar gives a time its span and type wherever it is sure or the tagger agrees. An event gives way to it, unless
 * the time is a mere part of that event, as in "24-hour urine".
 */
export function withGrammar(
  tagged: readonly ScoredMention[],
  expressions: readonly Expression[],
  words: readonly Word[],
): (ScoredMention & { byModel: boolean; byGrammar: boolean })[] {
  const times = expressions.flatMap((expression) => {
    const { first, last, verdict, meaning } = expression;
    const met = overlapping(tagged, expression);
    const agreeing = met.filter(({ type }) => isTimeType(type));
    const isPartOfEvent = met.some(
      (other) => !isTimeType(other.type) && other.first <= first && other.last > last && meaning.kind === 'length',
    );
    if (verdict === 'no' || (agreeing.length === 0 && (verdict === 'unsure' || isPartOfEvent))) return [];
    const confidence = verdict === 'yes' ? 1 : agreeing[0]!.confidence;
    return [{ first, last, type: typeOf(meaning), confidence, byModel: agreeing.length > 0, byGrammar: true }];
  });
  const others = tagged.flatMap((mention) => {
    const met = overlapping(times, mention);
    if (isFalseTime(mention, expressions, words) || (met.length > 0 && isTimeType(mention.type))) return [];
    const rest =
      met.length === 0
        ? mention
        : met.at(-1)!.last < mention.last
          ? { ...mention, first: met.at(-1)!.last + 1 }
          : { ...mention, last: met[0]!.first - 1 };
    const hasWords = words.slice(rest.first, rest.last + 1).some(({ text }) => /\p{L}/u.test(text));
    return hasWords ? [{ ...rest, byModel: true, byGrammar: false }] : [];
  });
  return [...times, ...others].sort((a, b) => a.first - b.first);
}
