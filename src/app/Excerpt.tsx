import { Fragment } from 'react';
import { firstIndexWhere, type TextSpan } from '../text/words';
import { scanText } from '../time/note-context';

const MOST_WORDS_AROUND = 25;

/** The sentences that hold the spans, with the spans marked and whatever lies between folded away. */
export function Excerpt({
  text,
  spans,
  around = MOST_WORDS_AROUND,
}: {
  text: string;
  spans: readonly TextSpan[];
  around?: number;
}) {
  const { words } = scanText(text);
  if (words.length === 0) return null;
  const edge = (offset: number, step: number) => {
    const from = Math.min(
      words.length - 1,
      firstIndexWhere(words, ({ end }) => end > offset),
    );
    let index = from;
    while (Math.abs(index - from) < around && words[index + step]?.sentence === words[from]!.sentence) index += step;
    return words[index]!;
  };
  const parts = spans
    .toSorted((a, b) => a.start - b.start)
    .map((span) => ({ span, from: edge(span.start, -1).start, to: edge(span.end - 1, 1).end }));
  return (
    <q className="excerpt">
      {parts.map(({ span, from, to }, index) => {
        const [previous, next] = [parts[index - 1], parts[index + 1]];
        const joinsPrevious = previous && from <= previous.to;
        return (
          <Fragment key={index}>
            {previous && !joinsPrevious && ' … '}
            {text.slice(joinsPrevious ? previous.span.end : from, span.start)}
            <b>{text.slice(Math.max(span.start, previous?.span.end ?? 0), span.end)}</b>
            {!(next && next.from <= to) && text.slice(span.end, to)}
          </Fragment>
        );
      })}
    </q>
  );
}
