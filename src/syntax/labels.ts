/** Universal Dependencies vocabularies. The parser's outputs follow these orders. */

const names = (list: string) => list.split(' ');

const PARTS_OF_SPEECH = names('ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X');

/** The universal relations, without subtypes. */
export const DEPENDENCIES = names(
  'acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated expl fixed ' +
    'flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum root vocative xcomp',
);

/** The value of a feature that a word lacks. */
export const ABSENT = '_';

export const FEATURES = {
  Abbr: names('_ Yes'),
  Case: names('_ Acc Gen Nom'),
  Definite: names('_ Def Ind'),
  Degree: names('_ Cmp Pos Sup'),
  Gender: names('_ Fem Masc Neut'),
  Mood: names('_ Imp Ind Sub'),
  NumForm: names('_ Combi Digit Roman Word'),
  NumType: names('_ Card Frac Mult Ord'),
  Number: names('_ Plur Ptan Sing'),
  Person: names('_ 1 2 3'),
  Polarity: names('_ Neg Pos'),
  Poss: names('_ Yes'),
  PronType: names('_ Art Dem Emp Ind Int Neg Prs Rcp Rel Tot'),
  Reflex: names('_ Yes'),
  Tense: names('_ Past Pres'),
  VerbForm: names('_ Fin Ger Inf Part'),
  Voice: names('_ Pass'),
};

/** Classifiers over each word, whose scores lie side by side. */
export const WORD_CLASSES = { pos: PARTS_OF_SPEECH, ...FEATURES };

/** The tokenizer drops letter case, so it enters as a shape. CASELESS is any word of a sentence written in capitals. */
export const SHAPES = ['CASELESS', 'LOWER', 'CAPITALISED', 'UPPER', 'OTHER'] as const;

export const SYNTAX_LABELS = { word: WORD_CLASSES, dependencies: DEPENDENCIES, shapes: SHAPES };

/** One word's analysis. */
export interface Syntax {
  pos: string;
  features: Record<string, string>;
  /** The index of the word that it depends on, or -1 for the root. */
  head: number;
  dep: string;
}
