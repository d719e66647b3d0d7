/** A few set phrases that settle an event's attributes whatever the tagger says. */
import type { EventEntity } from '../document/types';
import type { Word } from '../text/segment';
import type { WordSpan } from '../text/words';

type Attributes = Partial<Pick<EventEntity, 'polarity' | 'modality' | 'experiencer'>>;

const WORDS_AROUND = 24;
const ARTICLE = '(?: (?:an?|the|his|her|their))?';
const RELATIVE = '(?:mother|father|sister|brother|aunt|uncle|grand(?:mother|father)|son|daughter)';

const CUES: { before?: RegExp; after?: RegExp; type?: EventEntity['type']; gives: Attributes }[] = [
  { before: /\bdenie[sd] any\b(?:(?! but )[^;])* (?:,|or) any$/, type: 'PROBLEM', gives: { polarity: 'NEG' } },
  {
    before: new RegExp(`\\b(?:(?:cannot|not|unable to|t) (?:rule out|exclude)|r / o)${ARTICLE}$`),
    gives: { polarity: 'POS', modality: 'POSSIBLE' },
  },
  {
    after: /^(?:cannot|could not|can not|was not|is not|has not been) (?:be )?(?:ruled out|excluded)\b/,
    gives: { polarity: 'POS', modality: 'POSSIBLE' },
  },
  { after: /^(?:was|were|has been|is) (?:ruled out|excluded)\b/, type: 'PROBLEM', gives: { polarity: 'NEG' } },
  {
    before: new RegExp(`\\b(?:no|without)(?: (?:significant|interval))? (?:change|improvement) (?:in|of)${ARTICLE}$`),
    gives: { polarity: 'POS' },
  },
  {
    before: new RegExp(`\\bbut (?:has|had|have|does have|did have|reports|reported)${ARTICLE}$`),
    type: 'PROBLEM',
    gives: { polarity: 'POS' },
  },
  {
    before: new RegExp(`^(?:(?:his|her|the patient 's) )?${RELATIVE} (?:had|has|died of|died from|with)${ARTICLE}$`),
    type: 'PROBLEM',
    gives: { experiencer: 'OTHER' },
  },
  {
    before: /\b(?:return|call|come back|seek)\b[^;]* (?:if|should)\b[^;]*$/,
    type: 'PROBLEM',
    gives: { modality: 'CONDITIONAL' },
  },
  {
    after: /^(?:\d\S*|mg|mcg|[\w.]+ \d\S*)(?: (?!,|;|and\b|mg \S+ \S+ \d)\S+){0,7}? (?:as needed|prn|p\.r\.n\.)/,
    type: 'TREATMENT',
    gives: { modality: 'CONDITIONAL' },
  },
];

export function cuedAttributes(
  words: readonly Word[],
  { first, last }: WordSpan,
  type: EventEntity['type'],
): Attributes {
  const { sentence } = words[first]!;
  const said = (from: number, to: number) =>
    words
      .slice(Math.max(0, from), to)
      .filter((word) => word.sentence === sentence)
      .map(({ text }) => text.toLowerCase())
      .join(' ');
  const [before, after] = [said(first - WORDS_AROUND, first), said(last + 1, last + 1 + WORDS_AROUND)];
  const met = CUES.filter((cue) => (cue.type ?? type) === type && (cue.before?.test(before) ?? cue.after?.test(after)));
  return Object.assign({}, ...met.map(({ gives }) => gives)) as Attributes;
}
