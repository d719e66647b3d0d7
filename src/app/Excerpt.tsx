import { Fragment } from 'react';
import { firstIndexWhere, type TextSpan } from '../text/words';
import { scanText } from '../time/note-context';

const MOST_WORDS_AROUND = 25;

/** The sentences that hold the spans, with the spans marked and whatever lies between folded away. */
export function Excerpt({ text, spans }: { text: string; spans: readonly TextSpan[] }) {
  const { words } = scanText(text);
  const edge = (offset: number, step: number) => {
    const from = Math.min(
      words.length - 1,
      firstIndexWhere(words, ({ end }) => end > offset),
    );
    let index = from;
    while (Math.abs(index - from) < MOST_WORDS_AROUND && words[index + step]?.sentence === words[from]!.sentence)
      index += step;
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
          <Fragment key={span.start}>
            {previous && !joinsPrevious && ' … '}
            {text.slice(joinsPrevious ? previous.span.end : from, span.start)}
            <b>{text.slice(span.start, span.end)}</b>
            {!(next && next.from <= to) && text.slice(span.end, to)}
          </Fragment>
        );
      })}
    </q>
  );
}
