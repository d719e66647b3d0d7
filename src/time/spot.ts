import type { TimeType } from '../document/labels';
import { sentencesOf, type Word } from '../text/segment';
import { offsetsOf, type TextSpan, type WordSpan } from '../text/words';
import { continuation, timeExpression } from './grammar';
import { daysOf, isUnderADay, type Meaning } from './meaning';
import { type Surroundings, type Verdict, verdictOn } from './plausibility';

/** A stretch of the note that the grammar can read as a time. */
export interface Expression extends TextSpan, WordSpan, Surroundings {
  meaning: Meaning;
  verdict: Verdict;
  /** The first word, for its sentence and section. */
  word: Word;
  /** What comes just before, even on an earlier line, such as the name of a field. */
  label: string;
  looksAhead: boolean;
}

/** A rule sees this many characters on each side, so that a very long sentence costs no more than a short one. */
const CONTEXT = 160;
const AHEAD =
  /\b(?:will|shall|should|to (?:be|begin|start|resume|restart|return|see|call|have|come)|follow[ -]?up|followup|f\/u|rtc|return|recheck|repeat|appointment|appt|due|booked|(?:is|are|been) +(?:scheduled|planned|arranged|recommended|advised)|plan|planned|please|needs?|review|restart|resume|continue|may)\b/;
const BEHIND =
  /\b(?:showed|revealed|grew|underwent|(?:was|were) +(?!to\b|told|asked|advised|instructed|scheduled|booked|arranged|made|given an appointment|discharged)|had|missed)\b/;

const PAST_TENSE = /[a-z]{3}ed\b|\b(?:was|were|had|has|have|lost|took|went|fell|rose|times|first)\b/;

/** The longest reading at each place, left to right. */
export function spotTimes(text: string, words: readonly Word[]): Expression[] {
  const sentences = sentencesOf(words);
  const found: Expression[] = [];
  const { plain, positions } = plainText(words, text);
  const lastWordAt = new Map(positions.map(({ end }, index) => [end, index]));
  for (let first = 0; first < words.length; first++) {
    const { start } = positions[first]!;
    const previous = found.at(-1);
    const carried = previous && first - previous.last <= 2 ? continuation(previous)(plain, start) : [];
    const matches = [...timeExpression(plain, start), ...carried].filter(({ end }) => lastWordAt.has(end));
    if (matches.length === 0) continue;
    // "For two weeks after surgery" is a length, although more of it could be read as a date.
    const lengths = plain.endsWith('for ', start) ? matches.filter((match) => match.value.kind === 'length') : [];
    const { value, end } = (lengths.length > 0 ? lengths : matches).reduce((best, match) =>
      match.end > best.end ? match : best,
    );
    const [word, last] = [words[first]!, lastWordAt.get(end)!];
    const sentence = offsetsOf(positions, {
      first: sentences[word.sentence]!.first,
      last: sentences[words[last]!.sentence]!.last,
    });
    const around = {
      before: plain.slice(Math.max(sentence.start, start - CONTEXT), start),
      text: plain.slice(start, end),
      after: plain.slice(end, Math.min(sentence.end, end + CONTEXT)),
    };
    const looksAhead = pointsAhead(word, around);
    const meaning = looksAhead || !PAST_TENSE.test(around.before + around.after) ? asAppointment(value, around) : value;
    found.push({
      first,
      last,
      ...offsetsOf(words, { first, last }),
      ...around,
      meaning,
      verdict: carried.some((match) => match.value === value) ? previous!.verdict : verdictOn(around),
      word,
      label: plain.slice(Math.max(0, start - CONTEXT), start),
      looksAhead,
    });
    first = last;
  }
  return found;
}

export function typeOf(meaning: Meaning): TimeType {
  if (meaning.kind !== 'moment') return meaning.kind === 'length' ? 'DURATION' : 'FREQUENCY';
  return meaning.clock !== null || (meaning.day?.kind === 'shift' && isUnderADay(meaning.day.amount.unit))
    ? 'TIME'
    : 'DATE';
}

/** The words in lower case with one space or line break between them, so that no rule has to know how a note was saved. */
function plainText(words: readonly Word[], text: string): { plain: string; positions: TextSpan[] } {
  let plain = '';
  const positions = words.map((word, index) => {
    if (index > 0 && words[index - 1]!.end < word.start) plain += word.startsLine ? '\n' : ' ';
    const start = plain.length;
    plain += text
      .slice(word.start, word.end)
      .toLowerCase()
      .replace(/[‐-―−]/g, '-')
      .replace(/[‘’]/g, "'")
      .replaceAll('\u00ad', '');
    return { start, end: plain.length };
  });
  return { plain, positions };
}

/** The cue nearest to the expression decides; without one, the section does. */
function pointsAhead({ section }: Word, { before, after }: Surroundings): boolean {
  const lastAt = (cue: RegExp) => [...before.matchAll(new RegExp(cue, 'g'))].at(-1)?.index ?? -1;
  if (section === 'PAST_HISTORY' || BEHIND.test(/^ *\S+(?: \S+)?/.exec(after)?.[0] ?? '')) return false;
  const [ahead, behind] = [lastAt(AHEAD), lastAt(BEHIND)];
  if (ahead !== behind) return ahead > behind;
  return section === 'INSTRUCTIONS' || section === 'DISCHARGE_MEDICATIONS' || /\b(?:will|should)\b/.test(after);
}

/** In a plan, "in two weeks" is a date. */
function asAppointment(meaning: Meaning, { before, text }: Surroundings): Meaning {
  if (meaning.kind !== 'length' || !/\b(?:in|within|f\/u|rtc) $/.test(before) || daysOf(meaning.amount)[0] < 1)
    return meaning;
  if (text.startsWith('recent')) return meaning;
  return {
    kind: 'moment',
    day: { kind: 'shift', base: 'discharge', direction: 1, amount: meaning.amount },
    clock: null,
    mod: meaning.mod,
  };
}
