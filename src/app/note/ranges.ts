/** Between places in the drawn note and offsets into its text. The drawing holds the text and nothing else. */
import { trimSpan } from '../../document/spans';
import { firstIndexWhere, type TextSpan } from '../../text/words';

const drawnNote = () => document.querySelector<HTMLElement>('.note-lines');

/** The part of the browser's selection that lies in the note. */
export function selectedRange(text: string): TextSpan | null {
  const [note, selection] = [drawnNote(), getSelection()];
  if (!note || !selection || selection.isCollapsed || !selection.getRangeAt(0).intersectsNode(note)) return null;
  const offsetAt = (node: Node, offset: number) => {
    const before = new Range();
    before.setStart(note, 0);
    before.setEnd(node, offset);
    return Math.min(text.length, before.toString().length);
  };
  const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
  return trimSpan(text, { start: offsetAt(startContainer, startOffset), end: offsetAt(endContainer, endOffset) });
}

export function drawnRange({ start, end }: TextSpan): Range | null {
  const lines = [...(drawnNote()?.children ?? [])] as HTMLElement[];
  const placeOf = (offset: number, isEnd: boolean): [Node, number] | null => {
    const line = lines[firstIndexWhere(lines, ({ dataset }) => Number(dataset.start) > offset - Number(isEnd)) - 1];
    if (!line) return null;
    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    for (
      let left = offset - Number(line.dataset.start), node;
      (node = texts.nextNode() as Text | null);
      left -= node.length
    ) {
      if (left < node.length + Number(isEnd)) return [node, left];
    }
    return null;
  };
  const [from, to] = [placeOf(start, false), placeOf(end, true)];
  if (!from || !to) return null;
  const range = new Range();
  range.setStart(...from);
  range.setEnd(...to);
  return range;
}
