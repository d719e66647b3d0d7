/** What the note's dates and a person's corrections say. */
import { type Entity, isEvent } from '../document/types';
import { ORIGINS } from '../time/anchor';
import type { NoteTimes, TimeReading } from '../time/values';
import { type Claim, RANKS } from './claim';
import { ADMISSION, CALENDAR, DISCHARGE, endOf, OPERATION, type Points, SIDES, startOf } from './points';

export function textClaims(
  entities: readonly Entity[],
  { stay, readings, operation }: NoteTimes,
  points: Points,
): Claim[] {
  const forwards = [
    points.precedes(ADMISSION, DISCHARGE),
    ...entities.map(({ id }) => points.precedes(startOf(id), endOf(id))),
  ];
  const claims: Claim[] = [{ reason: { kind: 'structure' }, rank: RANKS.structure, days: forwards, order: forwards }];
  for (const end of ['admission', 'discharge'] as const) {
    const day = stay[end];
    if (day !== null)
      claims.push({
        reason: { kind: 'stay', end },
        rank: RANKS.stay,
        days: points.apart(CALENDAR, startOf(ORIGINS[end]), day),
      });
  }
  // Without this, one wrong link could fold an undated stay into a single day.
  if (stay.admission === null || stay.discharge === null)
    claims.push({
      reason: { kind: 'overnight' },
      rank: RANKS.overnight,
      days: [points.precedes(ADMISSION, DISCHARGE, 1)],
    });
  if (operation && points.has(operation.id)) {
    claims.push({
      reason: { kind: 'operation', id: operation.id },
      rank: RANKS.writtenDistance,
      days: points.apart(startOf(operation.id), OPERATION, operation.offset ?? 0),
    });
  }
  const events = new Set(entities.filter(isEvent).map(({ id }) => id));
  for (const entity of entities) {
    const reading = readings.get(entity.id);
    if (reading) claims.push(...timeClaims(entity, reading, points, events));
    for (const { side, origin, earliest, latest } of entity.given ?? []) {
      claims.push({
        reason: { kind: 'given', id: entity.id, side },
        rank: RANKS.given,
        days: points.apart(
          startOf(ORIGINS[origin]),
          { id: entity.id, side },
          earliest ?? -Infinity,
          latest ?? Infinity,
        ),
      });
    }
    for (const side of SIDES) {
      const pinned = isEvent(entity) ? entity.pinned?.[side] : undefined;
      if (pinned)
        claims.push({
          reason: { kind: 'pinned', id: entity.id, side },
          rank: RANKS.person,
          days: points.apart(startOf(ORIGINS[pinned.origin]), { id: entity.id, side }, pinned.day),
        });
    }
  }
  return claims;
}

function timeClaims(
  { id, review }: Entity,
  { tie, length }: TimeReading,
  points: Points,
  events: ReadonlySet<string>,
): Claim[] {
  if (length)
    return [
      {
        reason: { kind: 'length', id },
        rank: RANKS.writtenDistance,
        days: points.apart(startOf(id), endOf(id), ...length),
      },
    ];
  if (!tie || !points.has(tie.to)) return [];
  const [least, most] = tie.days;
  const lastAnchor = events.has(tie.to) ? startOf(tie.to) : endOf(tie.to);
  const days = [
    ...(Number.isFinite(least) ? points.apart(startOf(tie.to), startOf(id), least) : []),
    ...(Number.isFinite(most) ? points.apart(lastAnchor, endOf(id), most) : []),
  ];
  const rank =
    review === 'corrected'
      ? RANKS.person
      : tie.guessed
        ? RANKS.guess
        : tie.to === ORIGINS.calendar
          ? RANKS.writtenDate
          : RANKS.writtenDistance;
  return [{ reason: { kind: 'time', id, tie }, rank, days }];
}
