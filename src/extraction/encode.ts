import type { Model } from '../runtime/pack';
import { Matrix } from '../runtime/tensor';
import { segment, type Word } from '../text/segment';
import { encoderTensors, encoderWindows } from './encoder-input';

/** A note after the shared encoder: one row of states and one of classifier logits for each word. */
export interface EncodedNote {
  text: string;
  words: Word[];
  states: Matrix;
  logits: Matrix;
}

/** Called between model runs with the share done. It may throw to stop the work. */
export type Checkpoint = (share: number) => void;

export async function encodeNote(
  text: string,
  { subwords, encoder }: Model,
  checkpoint: Checkpoint = () => {},
): Promise<EncodedNote> {
  const words = segment(text);
  const [states, logits]: [Matrix[], Matrix[]] = [[], []];
  for (const window of encoderWindows(words, subwords)) {
    checkpoint(window.first / words.length);
    const output = await encoder.run(encoderTensors(window));
    states.push(Matrix.of(output.states));
    logits.push(Matrix.of(output.logits));
  }
  return { text, words, states: Matrix.stack(states), logits: Matrix.stack(logits) };
}
