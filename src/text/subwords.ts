import { Tokenizer } from '@huggingface/tokenizers';

/** Longer words, such as pasted identifiers, are cut so that one word cannot fill a window. */
const MOST_PIECES_PER_WORD = 12;
const LONGEST_WORD = 48;
const SENTENCEPIECE_SPACE = '▁';

export interface SpecialTokens {
  start: string | null;
  end: string;
  unknown: string;
}

/** Subword ids word by word, since the tokenizer library reports no offsets. */
export class Subwords {
  readonly opening: number[];
  readonly closing: number[];
  /** Also stands in for a word that is masked. */
  readonly unknown: number;
  private readonly tokenizer: Tokenizer;

  constructor(definition: object, special: SpecialTokens) {
    this.tokenizer = new Tokenizer(definition, {});
    this.opening = special.start === null ? [] : [this.idOf(special.start)];
    this.closing = [this.idOf(special.end)];
    this.unknown = this.idOf(special.unknown);
  }

  /** At least one id. Case and typographic variants of a word give the same ids. */
  ofWord(word: string): number[] {
    const plain = word
      .slice(0, LONGEST_WORD)
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[‘’]/g, "'")
      .replace(/[“”]/g, '"')
      .replace(/[‐-―]/g, '-');
    const ids = this.tokenizer
      .tokenize(plain, { add_special_tokens: false })
      .filter((piece) => piece !== SENTENCEPIECE_SPACE)
      .slice(0, MOST_PIECES_PER_WORD)
      .map((piece) => this.tokenizer.token_to_id(piece) ?? this.unknown);
    return ids.length > 0 ? ids : [this.unknown];
  }

  private idOf(token: string): number {
    const id = this.tokenizer.token_to_id(token);
    if (id === undefined) throw new Error(`The tokenizer has no token ${token}.`);
    return id;
  }
}
