import nlp from 'compromise/two';
import { sentencesOf, type Word } from '../text/segment';
import { offsetsOf, type TextSpan } from '../text/words';

/** The first of a term's compromise tags that is listed here gives its Universal Dependencies tag. */
const UNIVERSAL_TAGS = [
  ['Value', 'NUM'],
  ['Pronoun', 'PRON'],
  ['Determiner', 'DET'],
  ['Preposition', 'ADP'],
  ['Conjunction', 'CCONJ'],
  ['Negative', 'PART'],
  ['Particle', 'ADP'],
  ['Auxiliary', 'AUX'],
  ['Copula', 'AUX'],
  ['Modal', 'AUX'],
  ['Verb', 'VERB'],
  ['Adjective', 'ADJ'],
  ['Adverb', 'ADV'],
  ['QuestionWord', 'PRON'],
  ['ProperNoun', 'PROPN'],
  ['Noun', 'NOUN'],
  ['Date', 'NOUN'],
] as const;

export type PartOfSpeech = (typeof UNIVERSAL_TAGS)[number][1] | 'PUNCT' | 'SYM' | 'X';

interface Term extends TextSpan {
  tags: string[];
}

/** A tag for each word in `indices`, from compromise's reading of its whole sentence. */
export function partsOfSpeech(text: string, words: readonly Word[], indices: readonly number[]): PartOfSpeech[] {
  const sentences = sentencesOf(words);
  const needed = new Set(indices.map((index) => words[index]!.sentence));
  const terms = [...needed].flatMap((sentence) => termsOf(text, offsetsOf(words, sentences[sentence]!)));
  return indices.map((index) => {
    const word = words[index]!;
    if (/^['’]s$/i.test(word.text)) return 'PART';
    if (!/[\p{L}\p{N}]/u.test(word.text)) return /^[^\p{P}]|^[%#&]/u.test(word.text) ? 'SYM' : 'PUNCT';
    if (!/\p{L}/u.test(word.text)) return 'NUM';
    const tags = terms.find((term) => term.start < word.end && word.start < term.end)?.tags ?? [];
    return UNIVERSAL_TAGS.find(([tag]) => tags.includes(tag))?.[1] ?? 'X';
  });
}

function termsOf(text: string, sentence: TextSpan): Term[] {
  type Parsed = { terms: { tags: string[]; offset: { start: number; length: number } }[] }[];
  // Spaces in place of line breaks keep the offsets, and keep a wrapped sentence whole.
  const parsed = nlp(text.slice(sentence.start, sentence.end).replace(/\s/g, ' ')).json({ offset: true }) as Parsed;
  return parsed.flatMap(({ terms }) =>
    terms.map(({ tags, offset }) => ({
      tags,
      start: sentence.start + offset.start,
      end: sentence.start + offset.start + offset.length,
    })),
  );
}
