import { type EntityType, isTimeType } from '../document/labels';

/** Indices into a list of entities in text order. */
export type Pair = [first: number, second: number];

type Typed = { type: EntityType };

/** How many entities away an event looks for its time expression. */
export const TIME_REACH = 3;
const DATE_REACH = 12;

/** The backbone of a note's links: each entity with the next, and each event with its nearest time expression. */
export function backbonePairs(entities: readonly Typed[]): Pair[] {
  const offsets = Array.from({ length: TIME_REACH }, (_, step) => [-step - 1, step + 1]).flat();
  return uniquePairs(
    entities.flatMap((entity, index) => {
      const partners = index + 1 < entities.length ? [index + 1] : [];
      const time = offsets
        .map((offset) => index + offset)
        .find((other) => entities[other] && isTimeType(entities[other].type));
      if (!isTimeType(entity.type) && time !== undefined) partners.push(time);
      return partners.map((partner): Pair => [index, partner]);
    }),
  );
}

/** The backbone, and each event with the last date before it, which often governs a whole paragraph. */
export function candidatePairs(entities: readonly Typed[]): Pair[] {
  const pairs = backbonePairs(entities);
  let lastDate: number | undefined;
  entities.forEach(({ type }, index) => {
    if (lastDate !== undefined && index - lastDate <= DATE_REACH && type !== 'FREQUENCY') pairs.push([lastDate, index]);
    if (type === 'DATE' || type === 'TIME') lastDate = index;
  });
  return uniquePairs(pairs);
}

/** Each pair once, earlier entity first, in text order. */
export function uniquePairs(pairs: readonly Pair[]): Pair[] {
  const ordered = pairs.map(([a, b]): Pair => (a < b ? [a, b] : [b, a]));
  return [...new Map(ordered.map((pair) => [pair.join(), pair])).values()].sort((p, q) => p[0] - q[0] || p[1] - q[1]);
}
