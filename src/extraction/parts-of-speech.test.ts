import { expect, it } from 'vitest';
import { segment } from '../text/segment';
import { partsOfSpeech } from './parts-of-speech';

it('lines the tags up with our words, past an emoji, CRLF and double spaces', () => {
  const text = '😊 Note.\r\nShe  was admitted with a severe cough on 3/5.';
  const words = segment(text);
  expect(partsOfSpeech(text, words, [...words.keys()].slice(3))).toEqual([
    'PRON',
    'AUX',
    'VERB',
    'ADP',
    'DET',
    'ADJ',
    'NOUN',
    'ADP',
    'NUM',
    'PUNCT',
  ]);
});
