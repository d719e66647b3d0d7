import { max } from 'd3';
import type { Evidence } from '../../research/evidence';
import { CHARACTER_WIDTH } from '../../timeline/drawing/style';

export const WORD_SIZE = 12.5;
export const CELL_HEIGHT = 14;
export const ARC_STEP = 15;
export const LONGEST_WORD = 24;
/** From a row's baseline to its first cell, and to its foot. */
export const CELLS_TOP = 20;
const ROW_FOOT = CELLS_TOP + 3 * CELL_HEIGHT + 12;
const LEAST_WIDTH = 38;

export interface PlacedWord {
  index: number;
  x: number;
  width: number;
}

/** The part of a dependency arc that lies in one row. An end that is in another row lies at the edge, and is open. */
export interface PlacedArc {
  child: number;
  head: { x: number; isOpen: boolean };
  tip: { x: number; isOpen: boolean };
  level: number;
}

export interface FigureRow {
  baseline: number;
  words: PlacedWord[];
  arcs: PlacedArc[];
}

/** Wraps the window into rows, each with room above it for the arcs of the words in `arcsOf`. */
export function layOutFigure(
  { words }: Evidence,
  arcsOf: ReadonlySet<number>,
  left: number,
  right: number,
  top: number,
) {
  const rows: FigureRow[] = [];
  const placed = new Map<number, { row: number; centre: number }>();
  let x = Infinity;
  words.forEach(({ text, seen, afterGap }, index) => {
    if (!seen) return;
    const width = Math.max(
      LEAST_WIDTH,
      Math.min(text.length, LONGEST_WORD) * WORD_SIZE * CHARACTER_WIDTH * (text === text.toUpperCase() ? 1.22 : 1) + 8,
    );
    if (x + width > right || afterGap) {
      rows.push({ baseline: 0, words: [], arcs: [] });
      x = left;
    }
    rows.at(-1)!.words.push({ index, x, width });
    placed.set(index, { row: rows.length - 1, centre: x + width / 2 });
    x += width + 1;
  });
  for (const child of arcsOf) {
    const [tip, head] = [placed.get(child), placed.get(words[child]!.head)];
    if (!tip || !head) continue;
    const edgeToward = (from: number, to: number) => ({ x: to > from ? right + 6 : left - 6, isOpen: true });
    // Arcs leave their head a little to the side, so that the one that arrives there stands alone.
    const [from, to] = [
      { x: head.centre + Math.sign(child - words[child]!.head) * 6, isOpen: false },
      { x: tip.centre, isOpen: false },
    ];
    if (tip.row === head.row) rows[tip.row]!.arcs.push({ child, head: from, tip: to, level: 0 });
    else {
      rows[tip.row]!.arcs.push({ child, head: edgeToward(tip.row, head.row), tip: to, level: 0 });
      rows[head.row]!.arcs.push({ child, head: from, tip: edgeToward(head.row, tip.row), level: 0 });
    }
  }
  let y = top;
  for (const row of rows) {
    const extent = ({ head, tip }: PlacedArc) => [Math.min(head.x, tip.x), Math.max(head.x, tip.x)] as const;
    row.arcs.sort((a, b) => Math.abs(a.head.x - a.tip.x) - Math.abs(b.head.x - b.tip.x));
    for (const arc of row.arcs) {
      const crossed = row.arcs.filter(
        (other) => extent(other)[0] < extent(arc)[1] && extent(arc)[0] < extent(other)[1],
      );
      arc.level = 1 + max(crossed, ({ level }) => level)!;
    }
    row.baseline = y + 16 + (max(row.arcs, ({ level }) => level * ARC_STEP + 6) ?? 0);
    y = row.baseline + ROW_FOOT;
  }
  return { rows, height: y };
}
