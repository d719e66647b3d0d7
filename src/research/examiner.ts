/** Puts questions to WISTERIA about any two spans, with any words masked. */
import type { Distribution } from '../document/types';
import { type EncoderInput, encoderTensors, encoderWindows } from '../extraction/encoder-input';
import { classifyPairs, pairModelOf, runPairs, type SpanPair } from '../extraction/wisteria/classify';
import { LARGEST_K, pairInput, windowWords } from '../extraction/wisteria/pair-input';
import type { ModelPack } from '../runtime/pack';
import { floats, Matrix } from '../runtime/tensor';
import type { Syntax } from '../syntax/labels';
import { parseSentence, parsingUnits } from '../syntax/parse';
import { segment, type Word } from '../text/segment';
import { type TextSpan, wordsCovering, type WordSpan } from '../text/words';
import { type Evidence, evidenceOf } from './evidence';
import { Recent } from './recent';

export type TextPair = readonly [TextSpan, TextSpan];

/** At the input a word becomes the unknown token before the encoder reads it. In the head it only cannot be attended to. */
export type MaskPlace = 'input' | 'head';

export interface Question {
  text: string;
  pair: TextPair;
  k?: number;
  /** The offsets at which the masked words start. */
  masked?: readonly number[];
  maskAt?: MaskPlace;
}

export interface Segmented {
  words: Word[];
  windows: EncoderInput[];
}

const NONE = new Set<number>();

export class Examiner {
  private readonly texts = new Recent<Segmented>(3);
  private readonly states = new Recent<Matrix>(48);
  private readonly trees = new Recent<Syntax[]>(400);

  /** `spare` lends its parser if `pack` has none. */
  constructor(
    readonly pack: ModelPack,
    private readonly spare = pack,
  ) {}

  segmented(text: string): Promise<Segmented> {
    return this.texts.of(text, async () => {
      const words = segment(text);
      return { words, windows: encoderWindows(words, (await this.pack.model('wisteria')).subwords) };
    });
  }

  async classify(text: string, pairs: readonly TextPair[], k = this.pack.manifest.k): Promise<Distribution<string>[]> {
    if (pairs.length === 0) return [];
    const note = await this.segmented(text);
    const spans = pairs.map((pair) => spansOf(note.words, pair));
    const readings = await classifyPairs(await pairModelOf(this.pack), await this.encode(note, spans), spans, k);
    return readings.map(({ relation }) => relation);
  }

  async evidence({ text, pair, k = this.pack.manifest.k, masked = [], maskAt = 'input' }: Question): Promise<Evidence> {
    const note = await this.segmented(text);
    const spans = spansOf(note.words, pair);
    const hidden = new Set(masked.map((offset) => note.words.findIndex(({ start }) => start === offset)));
    const run = await this.run(note, spans, k, hidden, maskAt);
    const analysed = await this.parse(note.words, windowOf(note.words, spans));
    return evidenceOf({ words: note.words, spans, run, analysed, hidden, maskAt });
  }

  /** One run for one pair, on the inspection graph if the pack has it. */
  async run(
    note: Segmented,
    spans: SpanPair,
    k: number,
    masked: ReadonlySet<number> = NONE,
    maskAt: MaskPlace = 'input',
  ) {
    const encoded = await this.encode(note, [spans], maskAt === 'input' ? masked : NONE);
    const inspection = await this.pack.inspection();
    if (!inspection && maskAt === 'head' && masked.size > 0)
      throw new Error('This model pack cannot mask words in the head.');
    if (!inspection) return runPairs(await pairModelOf(this.pack), encoded, [spans], k);
    const hidden = new Float32Array(LARGEST_K);
    if (maskAt === 'head') hidden.set(windowOf(note.words, spans).map((word) => Number(masked.has(word))));
    return runPairs(await pairModelOf(this.pack, inspection), encoded, [spans], k, {
      hidden: floats(hidden, [1, LARGEST_K]),
    });
  }

  /** States for the words that these pairs can see. The encoder reads only the windows that hold them. */
  async encode({ words, windows }: Segmented, pairs: readonly SpanPair[], masked: ReadonlySet<number> = NONE) {
    const { encoder, subwords } = await this.pack.model('wisteria');
    const seen = new Set(
      pairs.flatMap((spans) => [...windowOf(words, spans), ...spans.flatMap(({ first, last }) => [first, last])]),
    );
    let states: Matrix | undefined;
    for (const window of windows.filter(({ first, owners }) =>
      owners.some((owner) => owner >= 0 && seen.has(first + owner)),
    )) {
      const ids = window.ids.map((id, index) =>
        window.owners[index]! >= 0 && masked.has(window.first + window.owners[index]!) ? subwords.unknown : id,
      );
      const key = [ids, window.owners, window.sections, window.lineStarts].join(';');
      const part = await this.states.of(key, async () =>
        Matrix.of((await encoder.run(encoderTensors({ ...window, ids }))).states),
      );
      states ??= new Matrix(new Float32Array(words.length * part.width), part.width);
      states.data.set(part.data, window.first * part.width);
    }
    return { words, states: states! };
  }

  /** The analysis of each word in the sentences that hold `wanted`, by index. Heads are indices into `words` too. */
  async parse(words: readonly Word[], wanted: readonly number[]): Promise<Map<number, Syntax>> {
    const model = (await this.pack.syntax()) ?? (await this.spare.syntax());
    if (!model) throw new Error('The model pack has no parser.');
    const [analysed, needed] = [new Map<number, Syntax>(), new Set(wanted)];
    const sentences = new Set(wanted.map((index) => words[index]!.sentence));
    const [from, to] = [
      words.findIndex(({ sentence }) => sentences.has(sentence)),
      words.findLastIndex(({ sentence }) => sentences.has(sentence)),
    ];
    for (const unit of parsingUnits(
      words.slice(from, to + 1).map((word) => ({ ...word, sentence: word.sentence - words[from]!.sentence })),
      model,
    )) {
      const first = from + unit.first;
      const texts = words.slice(first, from + unit.last + 1).map(({ text }) => text);
      if (!texts.some((_, offset) => needed.has(first + offset))) continue;
      const tree = await this.trees.of(texts.join(' '), () => parseSentence(model, texts));
      tree.forEach((syntax, offset) =>
        analysed.set(first + offset, { ...syntax, head: syntax.head < 0 ? -1 : first + syntax.head }),
      );
    }
    return analysed;
  }
}

export function spansOf(words: readonly Word[], pair: TextPair): SpanPair {
  const [first, second] = pair.map((span) => wordsCovering(words, span));
  if (!first || !second) throw new Error('Both entities must cover a word.');
  return [first, second];
}

/** The word in each slot of a pair's window. */
export function windowOf(words: readonly Word[], [first, second]: SpanPair): number[] {
  return windowWords(pairInput(words, first, second), words.length);
}

/** How many words lie between a word and the nearer of the spans, plus one. 0 inside a span. */
export function distanceFrom(spans: readonly WordSpan[], word: number): number {
  return Math.min(...spans.map(({ first, last }) => Math.max(0, first - word, word - last)));
}
