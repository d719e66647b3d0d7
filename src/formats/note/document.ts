import { isoDay } from '../../document/note';
import type { Document, Entity, GivenDays, Link } from '../../document/types';
import { backbonePairs } from '../../extraction/pairs';
import { FAR } from './clock';
import { type Point, relationOf } from './positions';
import type { LabelledNote } from './read';

const IMPORTED = { confidence: 1, sources: [], review: 'imported' } satisfies Partial<Link>;

/** A `.note` file's labels, with links between the pairs that it is scored on. */
export function documentOfNote({ text, admission, discharge, stay, entities: labelled }: LabelledNote): Document {
  const daysOf = (side: GivenDays['side'], { lo, hi }: Point): GivenDays[] => {
    const [earliest, latest] = [lo, hi].map((day) => (Math.abs(day) >= FAR / 2 ? null : day)) as [
      number | null,
      number | null,
    ];
    if (admission !== null && discharge !== null) return [{ side, origin: 'admission', earliest, latest }];
    // Without both dates the length of the stay is only a lower bound, so its end is counted from discharge.
    const fromDischarge = (day: number | null) => (day !== null && day >= stay ? day - stay : null);
    return [
      { side, origin: 'admission', earliest, latest: hi < stay ? latest : null },
      { side, origin: 'discharge', earliest: fromDischarge(earliest), latest: hi < stay ? 0 : fromDischarge(latest) },
    ];
  };
  const entities = labelled.map(({ tag, type, start, end, attributes, begins, ends }, index) => {
    const given = [...daysOf('start', begins), ...daysOf('end', ends)];
    const value = 'value' in attributes && { value: attributes.value ?? '' };
    return { id: `${tag[0]}${index}`, tag, type, start, end, ...attributes, ...value, given, ...IMPORTED } as Entity;
  });
  const links = backbonePairs(labelled).flatMap(([a, b], index): Link[] => {
    const type = relationOf(labelled[a]!, labelled[b]!);
    return type === 'VAGUE'
      ? []
      : [{ id: `L${index}`, from: entities[a]!.id, to: entities[b]!.id, type, readings: {}, ...IMPORTED }];
  });
  return {
    text,
    admission: admission && isoDay(admission),
    discharge: discharge && isoDay(discharge),
    entities,
    links,
  };
}
