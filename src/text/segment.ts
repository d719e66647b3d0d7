import { findLineStarts } from './lines';
import { type Section, sectionOfHeading } from './sections';
import { splitWords, type Token, type WordSpan } from './words';

export interface Word extends Token {
  startsLine: boolean;
  sentence: number;
  section: Section;
}

const ABBREVIATION = /^(dr|mr|mrs|ms|prof|st|vs|approx|q|\p{L}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$/iu;
const HEADING_WORD = /^[\p{L}/&(),-]+$/u;
const LONGEST_HEADING = 9;
const LONGEST_BARE_HEADING = 4;

/** Words with their sentence and section. Letter case plays no part, so a note in capitals reads the same. */
export function segment(text: string): Word[] {
  const tokens = splitWords(text);
  const lineStarts = findLineStarts(text, tokens);
  let sentence = -1;
  let section: Section = 'NONE';
  return tokens.map((token, index) => {
    const startsLine = lineStarts[index]!;
    if (startsLine || followsFullStop(tokens, lineStarts, index)) {
      sentence++;
      section = sectionOpenedAt(tokens, lineStarts, index) ?? section;
    }
    return { ...token, startsLine, sentence, section };
  });
}

export function sentencesOf(words: readonly Word[]): WordSpan[] {
  const sentences: WordSpan[] = [];
  words.forEach((word, index) => {
    (sentences[word.sentence] ??= { first: index, last: index }).last = index;
  });
  return sentences;
}

function followsFullStop(tokens: Token[], lineStarts: boolean[], index: number): boolean {
  const [before, stop] = [tokens[index - 2], tokens[index - 1]];
  if (!before || !stop || !/^[.?!]+$/.test(stop.text) || stop.end === tokens[index]!.start) return false;
  const numbersListItem = lineStarts[index - 2]! && /^\d+$/.test(before.text);
  return !numbersListItem && !ABBREVIATION.test(before.text);
}

/** A heading is a few words that end in a colon, or that have a line to themselves. */
function sectionOpenedAt(tokens: Token[], lineStarts: boolean[], first: number): Section | null {
  let end = first;
  while (
    end - first < LONGEST_HEADING &&
    HEADING_WORD.test(tokens[end]?.text ?? '') &&
    !(end > first && lineStarts[end])
  )
    end++;
  const standsAlone = lineStarts[first]! && lineStarts[end] === true && end - first <= LONGEST_BARE_HEADING;
  if (end === first || !(standsAlone || tokens[end]?.text === ':')) return null;
  const heading = tokens.slice(first, end).map((token) => token.text);
  return sectionOfHeading(heading.join(' ').replace(/ ([/-]) /g, '$1'));
}
