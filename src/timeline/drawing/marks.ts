import { startOf } from '../../reasoning/points';
import type { Stay } from '../../time/stay';
import type { Axis, Pixels } from '../axis';
import type { Entry, Mention } from '../entries';
import { hasKnownDay, pointWords } from '../when';
import { CHARACTER_WIDTH } from './style';

export const NOTE_SIZE = 10.5;
const NARROWEST = 7;
const DOT_ROOM = 7;

/** How one mention is drawn. Solid parts are certain; `range` is everywhere that it may be. */
export interface Mark {
  mention: Mention;
  range: Pixels;
  dot: number | null;
  solid: Pixels | null;
  faded: boolean;
  /** It is known to go on past the right edge, or to have no stated end. */
  goesOn: boolean;
  note: { text: string; x: number; anchor: 'start' | 'end' | 'middle'; onSolid: boolean } | null;
}

export function marksOf({ mentions, status }: Entry, axis: Axis, stay: Stay): Mark[] {
  const marks = mentions.map((mention) => shapeOf(mention, axis, status === 'planned'));
  const taken: Pixels[] = marks.flatMap(({ dot }) =>
    dot === null ? [] : [{ left: dot - DOT_ROOM, right: dot + DOT_ROOM }],
  );
  const written = new Set<string>();
  // That a drug was stopped matters more than its dose, so it has first pick of the room.
  for (const mark of marks.toSorted((a, b) => Number(!a.mention.stop) - Number(!b.mention.stop))) {
    const text = noteOf(mark.mention, stay);
    if (text && !written.has(`${text} ${mark.range.right}`)) mark.note = placeNote(text, mark, marks, taken, axis);
    written.add(`${text} ${mark.range.right}`);
  }
  return marks;
}

function shapeOf(mention: Mention, axis: Axis, isPlan: boolean): Mark {
  const start = axis.extentOf(mention.placement.start, startOf(mention.event.id));
  const end = mention.lasts && !isPlan ? axis.extentOf(mention.placement.end, mention.end) : start;
  const middle = ({ left, right }: Pixels) => (left + right) / 2;
  const blank = { mention, dot: null, solid: null, faded: false, goesOn: false, note: null };
  if (start.exact && end.exact && start.left === end.left)
    return { ...blank, dot: middle(start), range: { left: middle(start) - DOT_ROOM, right: middle(start) + DOT_ROOM } };
  const range = widened({
    left: start.exact ? middle(start) : start.left,
    right: Math.max(start.right - 1, end.exact ? middle(end) : end.right),
  });
  // How far back an undated start reaches rests on links between old diagnoses, which are too weak to draw solid.
  const sureFrom = hasKnownDay(mention.placement.start) ? start.right : Math.max(start.right, axis.segments[0]!.right);
  const sure = { left: start.exact ? middle(start) : sureFrom, right: end.exact ? middle(end) : end.left };
  const solid = end !== start && sure.right - sure.left > 1 ? sure : null;
  const dot = !solid && start.exact ? middle(start) : null;
  return {
    ...blank,
    range: end.exact ? { ...range, right: middle(end) } : range,
    solid,
    dot,
    faded: true,
    goesOn: end !== start && end.right === axis.right,
  };
}

function widened({ left, right }: Pixels): Pixels {
  const missing = Math.max(0, NARROWEST - (right - left)) / 2;
  return { left: left - missing, right: right + missing };
}

/** Outside the stay the axis is too compressed to read a date from, so the date is written out. */
function noteOf({ placement: { start }, lasts, detail, stop }: Mention, stay: Stay): string {
  const isOutside = start.admission[1] < 0 || start.discharge[0] > 0;
  const date =
    isOutside && hasKnownDay(start)
      ? pointWords(start, stay).replace(/ (before|after) (admission|discharge)$/, ' $1')
      : null;
  return [date && lasts && start.admission[1] < 0 ? `from ${date}` : date, detail, stop].filter(Boolean).join(', ');
}

/** Beside the mark if there is room, else on its bar. A note that fits nowhere is left to the tooltip and the table. */
function placeNote(
  text: string,
  { range, solid, dot }: Mark,
  marks: Mark[],
  taken: Pixels[],
  axis: Axis,
): Mark['note'] {
  const width = text.length * NOTE_SIZE * CHARACTER_WIDTH;
  const meets = (a: Pixels, b: Pixels | null) => b !== null && a.left < b.right && b.left < a.right;
  const within = solid ?? range;
  const options = [
    { anchor: 'start', x: range.right + 4, left: range.right + 4 },
    { anchor: 'end', x: range.left - 4, left: range.left - 4 - width },
    {
      anchor: 'start',
      x: (dot ?? within.left) + (dot === null ? 5 : 9),
      left: (dot ?? within.left) + (dot === null ? 5 : 9),
    },
  ] as const;
  for (const { anchor, x, left } of options) {
    const box = { left, right: left + width };
    const bars = marks.filter((other) => meets(box, other.solid));
    const onSolid = bars.some((other) => other.solid!.left <= box.left && box.right <= other.solid!.right);
    if (
      box.left < axis.left ||
      box.right > axis.right ||
      taken.some((other) => meets(box, other)) ||
      (bars.length > 0 && !onSolid)
    )
      continue;
    taken.push(box);
    return { text, x, anchor, onSolid };
  }
  return null;
}
