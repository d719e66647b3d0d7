/** The pair's window with its attention and syntax. It carries its style in attributes, so that it exports as it is. */
import { range } from 'd3';
import type { Evidence, EvidenceWord, Query } from '../../research/evidence';
import { shorten } from '../../text/shorten';
import { FONT, INK, MUTED, SHADE } from '../../timeline/drawing/style';
import {
  ARC_STEP,
  CELL_HEIGHT,
  CELLS_TOP,
  layOutFigure,
  LONGEST_WORD,
  type PlacedArc,
  WORD_SIZE,
} from './figure-layout';
import { FigureKey, KEY_HEIGHT, MARGIN, PATH } from './FigureKey';
import { DARK_SHARE, shownWeights } from './queries';

const LEFT = 52;
const SHORT_NAMES: Record<Query, string> = { e1: 'first', e2: 'second', pair: 'pair' };

export interface FigureOptions {
  /** An attention head, or null for their mean. */
  head: number | null;
  allArcs: boolean;
}

interface Props extends FigureOptions {
  evidence: Evidence;
  width: number;
  /** There the key stands apart, so that it does not scroll away. */
  onScreen?: boolean;
  onWord?: (word: EvidenceWord) => void;
}

export function describeWord({ pos, features, dep, head }: EvidenceWord, words: readonly EvidenceWord[]): string {
  const morphology = Object.entries(features)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');
  return `${pos} ${morphology}, ${head < 0 ? dep : `${dep} of “${words[head]!.text}”`}`.replace(' ,', ',');
}

export function Figure({ evidence, head, allArcs, width, onScreen, onWord }: Props) {
  const { words, topK, path } = evidence;
  const { attention, largest, looks } = shownWeights(evidence, head);
  const onPath = path.filter((word) => path.includes(words[word]!.head));
  const arcsOf = new Set(allArcs ? range(words.length) : [...topK.pair, ...onPath]);
  const { rows, height } = layOutFigure(evidence, arcsOf, LEFT, width - MARGIN, onScreen ? 0 : KEY_HEIGHT);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      className="figure drawn"
      width={width}
      height={height}
      fontFamily={FONT}
      fill={INK}
      role="group"
      aria-label="Attention over the window"
    >
      <rect width={width} height={height} fill="#fff" />
      {!onScreen && <FigureKey evidence={evidence} head={head} />}
      {rows.map(({ baseline, words: placed, arcs }) => (
        <g key={baseline} transform={`translate(0,${baseline})`} textAnchor="middle">
          {words[placed[0]!.index]!.afterGap && (
            <path
              d={`M${MARGIN},${-22 - Math.max(0, ...arcs.map(({ level }) => level * ARC_STEP + 6))}H${width - MARGIN}`}
              stroke={MUTED}
              strokeDasharray="6 4"
            />
          )}
          {looks.map(({ query, colour }, row) => (
            <text
              key={query}
              x={LEFT - 5}
              y={CELLS_TOP + row * CELL_HEIGHT + 10}
              fontSize={9.5}
              textAnchor="end"
              fill={colour}
            >
              {SHORT_NAMES[query]}
            </text>
          ))}
          {arcs.map((arc) => (
            <Arc
              key={arc.child}
              arc={arc}
              label={words[arc.child]!.dep}
              colour={onPath.includes(arc.child) ? PATH : MUTED}
            />
          ))}
          {placed.map(({ index, x, width: room }) => {
            const word = words[index]!;
            const role = looks.find(({ query }) => query === word.role);
            const handlers = onWord && {
              role: 'button',
              tabIndex: 0,
              'aria-pressed': word.masked ?? false,
              'aria-description': 'Masks this word',
              onClick: () => onWord(word),
              onKeyDown: ({ key }: { key: string }) => key === 'Enter' && onWord(word),
            };
            return (
              <g key={index} className="word" transform={`translate(${x},0)`} data-role={word.role} {...handlers}>
                <title>{`${word.text}: ${describeWord(word, words)}\n${looks.map(({ query, name }) => `${name} ${attention[query][index]!.toFixed(4)}`).join(', ')}`}</title>
                <rect y={-13} width={room} height={18} rx={3} fill={word.masked ? INK : (role?.colour ?? '#fff')} />
                <text
                  x={room / 2}
                  fontSize={WORD_SIZE}
                  fontWeight={role && 600}
                  fill={role || word.masked ? '#fff' : INK}
                  textDecoration={word.masked && 'line-through'}
                >
                  {shorten(word.text, LONGEST_WORD)}
                </text>
                <rect x={room / 2 - 18} y={6.5} width={36} height={11.5} rx={5} fill={SHADE} />
                <text className="pos" x={room / 2} y={15.3} fontSize={8} fill={MUTED}>
                  {word.pos}
                </text>
                {looks.map(({ query, shade }, row) => {
                  const [weight, isKept] = [attention[query][index]!, topK[query].includes(index)];
                  return (
                    <g
                      key={query}
                      transform={`translate(0,${CELLS_TOP + row * CELL_HEIGHT})`}
                      data-query={query}
                      data-kept={isKept || undefined}
                    >
                      <rect
                        x={0.5}
                        y={0.5}
                        width={room - 1}
                        height={CELL_HEIGHT - 2}
                        fill={shade(weight)}
                        stroke={isKept ? INK : 'none'}
                      />
                      {(isKept || weight >= 0.015) && (
                        <text x={room / 2} y={10} fontSize={9} fill={weight > DARK_SHARE * largest ? '#fff' : INK}>
                          {weight.toFixed(2).replace(/^0/, '')}
                        </text>
                      )}
                    </g>
                  );
                })}
              </g>
            );
          })}
        </g>
      ))}
    </svg>
  );
}

function Arc({ arc: { head, tip, level }, label, colour }: { arc: PlacedArc; label: string; colour: string }) {
  const [foot, top] = [-15, -15 - level * ARC_STEP];
  const bend = Math.sign(tip.x - head.x) * 5;
  const start = head.isOpen ? `M${head.x},${top}` : `M${head.x},${foot}V${top + 5}q0,-5 ${bend},-5`;
  const end = tip.isOpen ? `H${tip.x}` : `H${tip.x - bend}q${bend},0 ${bend},5V${foot - 3}`;
  return (
    <g data-arc={label} data-on-path={colour === PATH || undefined}>
      <path d={start + end} fill="none" stroke={colour} strokeWidth={colour === PATH ? 1.8 : 0.9} />
      {!tip.isOpen && <path d={`M${tip.x - 3},${foot - 5}h6l-3,5z`} fill={colour} />}
      <text
        x={(head.x + tip.x) / 2}
        y={top - 2.5}
        fontSize={9}
        fill={colour}
        stroke="#fff"
        strokeWidth={3}
        paintOrder="stroke"
      >
        {label}
      </text>
    </g>
  );
}
