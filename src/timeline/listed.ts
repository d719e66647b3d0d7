import type { Stay } from '../time/stay';
import type { Entry } from './entries';
import { pointWords } from './when';

/** What a list says after an entry's name: its dose, and when it is planned for. */
export function listedDetail({ status, mentions }: Entry, stay: Stay): string {
  const times = status === 'planned' ? mentions.map(({ placement }) => pointWords(placement.start, stay)) : [];
  const said = [
    ...mentions.map(({ detail }) => detail),
    ...times.filter((when) => !['after discharge', 'not stated'].includes(when)),
  ];
  return [...new Set(said.filter(Boolean))].join('; ');
}
