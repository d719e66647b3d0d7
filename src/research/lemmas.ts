import nlp from 'compromise/two';
import type { StudiedWord } from './study';

const known = new Map<string, string>();

/** A word under its dictionary form, so that "showed" and "shows" count as one cue. Punctuation is no cue word. */
export function cueOf({ text, pos }: StudiedWord): string[] {
  const word = text.toLowerCase();
  if (pos === 'PUNCT') return [];
  // The forms of an auxiliary are the cue.
  if (pos !== 'VERB' && pos !== 'NOUN') return [word];
  const key = `${pos} ${word}`;
  if (!known.has(key)) known.set(key, nlp(word).compute('root').text('root') || word);
  return [known.get(key)!];
}
