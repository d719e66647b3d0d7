import { shorten } from '../../text/shorten';
import type { Stay } from '../../time/stay';
import type { Axis, Pixels } from '../axis';
import type { Entry } from '../entries';
import { type Mark, marksOf, NOTE_SIZE } from './marks';
import { HUES, INK, LINE, MUTED, ROW_HEIGHT, SELECTED } from './style';

const BAR = 12;
const LABEL_CHARACTERS = 29;
const FADED = 0.2;

interface Props {
  entry: Entry;
  axis: Axis;
  stay: Stay;
  selected: readonly string[];
}

/** Drawn around y = 0. Each part that stands for a mention has its id in `data-id`. */
export function EntryRow({ entry, axis, stay, selected }: Props) {
  const marks = marksOf(entry, axis, stay);
  const hue = HUES[entry.lane];
  const isSelected = (mark: Mark) => selected.includes(mark.mention.event.id);
  const box = ({ left, right }: Pixels, height = BAR) => ({
    x: left,
    y: -height / 2,
    width: Math.max(0, right - left),
    height,
    rx: 3,
  });
  const repeats = entry.mentions.length > 1 ? ` ×${entry.mentions.length}` : '';
  const widestFirst = marks.toSorted((a, b) => b.range.right - b.range.left - (a.range.right - a.range.left));
  return (
    <g data-entry={entry.key} aria-current={marks.some(isSelected) || undefined}>
      {marks.some(isSelected) && <rect y={-ROW_HEIGHT / 2} width={axis.right} height={ROW_HEIGHT} fill={SELECTED} />}
      <line x1={axis.left} x2={axis.right} stroke={LINE} strokeDasharray="1 3" />
      <text x={14} dy="0.35em" fontSize={12} fill={INK} data-id={entry.mentions[0]!.event.id}>
        {shorten(entry.label, LABEL_CHARACTERS - repeats.length)}
        <tspan fill={MUTED} fontSize={10.5}>
          {repeats}
        </tspan>
      </text>
      {entry.status === 'planned' ? (
        marks.map(({ mention, range }) => (
          <rect
            key={mention.event.id}
            data-id={mention.event.id}
            data-look="planned"
            {...box(range)}
            fill="#fff"
            stroke={hue}
            strokeDasharray="3 2"
          />
        ))
      ) : (
        <g fill={hue}>
          {/* One opacity for them all, so that overlapping ranges do not add up to look certain. */}
          <g opacity={FADED}>
            {widestFirst.map(
              ({ mention, range, faded }) =>
                faded && <rect key={mention.event.id} data-id={mention.event.id} data-look="bounded" {...box(range)} />,
            )}
          </g>
          {widestFirst.map(({ mention, solid, dot, goesOn, range }) => (
            <g key={mention.event.id} data-id={mention.event.id}>
              {solid && <rect data-look="lasting" {...box(solid)} />}
              {dot !== null && <circle data-look="dated" cx={dot} r={5.5} stroke="#fff" />}
              {goesOn && <path d={`M${range.right - 7},-4l4,4l-4,4`} fill="none" stroke={hue} strokeWidth={1.5} />}
              {mention.stop && (
                <rect data-look="stopped" x={range.right - 1} y={-8} width={2.5} height={16} fill={INK} />
              )}
            </g>
          ))}
        </g>
      )}
      <g pointerEvents="none">
        {marks.filter(isSelected).map(({ mention, range }) => (
          <rect
            key={mention.event.id}
            {...box({ left: range.left - 1, right: range.right + 1 }, BAR + 4)}
            fill="none"
            stroke={INK}
            strokeWidth={1.5}
          />
        ))}
        {marks.map(
          ({ mention, note }) =>
            note && (
              <text
                key={mention.event.id}
                x={note.x}
                dy="0.35em"
                textAnchor={note.anchor}
                fontSize={NOTE_SIZE}
                fill={note.onSolid ? '#fff' : INK}
              >
                {note.text}
              </text>
            ),
        )}
      </g>
    </g>
  );
}
