import { openPackFolder, SHIPPED_MODELS } from '../runtime/node';
import { type AnnotatedNote, type ExtractOptions, extractWith, type NoteInput } from './shared';

export type * from './records';
export { type ExtractOptions, readNotes, reason, writeNotes } from './shared';

/** `models` is a pack's folder, by default the shipped one. In a browser it is that folder's address, and is needed. */
export function extract(
  note: string | NoteInput,
  options: ExtractOptions & { models?: string } = {},
): Promise<AnnotatedNote> {
  return extractWith(openPackFolder, note, { ...options, models: options.models ?? SHIPPED_MODELS });
}
