/** Reaching any span, or any words, without the mouse. */
import { quoteOf } from '../../document/types';
import type { TextSpan } from '../../text/words';
import { Excerpt } from '../Excerpt';
import { drawnRange } from '../note/ranges';
import { Picker } from '../Picker';
import { useStore } from '../state/store';
import { chooseTarget, linkSource, nearestTo } from './linking';

export function TargetFinder() {
  const state = useStore.getState();
  const document = state.document!;
  const find = (typed: string) =>
    nearestTo(document, linkSource(state)!)
      .filter((entity) => quoteOf(document, entity).toLowerCase().includes(typed))
      .map((entity) => ({
        key: entity.id,
        content: <Excerpt text={document.text} spans={[entity]} around={6} />,
        choose: () => chooseTarget(entity.id),
      }));
  return <Picker title="Link to" placeholder="Type some of the other span" find={find} />;
}

export function WordFinder() {
  const state = useStore.getState();
  const { text } = state.document!;
  const near = linkSource(state)?.start ?? 0;
  const find = (typed: string) => {
    const pattern = new RegExp(typed.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&').replace(/\s+/g, '\\s+'), 'giu');
    return Array.from(typed ? text.matchAll(pattern) : [], ({ 0: words, index }) => ({
      start: index,
      end: index + words.length,
    }))
      .sort((a, b) => Math.abs(a.start - near) - Math.abs(b.start - near))
      .map((span) => ({
        key: String(span.start),
        content: <Excerpt text={text} spans={[span]} around={6} />,
        choose: () => selectWords(span),
      }));
  };
  return <Picker title="Select words" placeholder="Type the words as the note has them" find={find} />;
}

function selectWords(span: TextSpan): void {
  const { startContainer, startOffset, endContainer, endOffset } = drawnRange(span)!;
  useStore.setState({ range: span });
  // After the dialog has given the focus back, which would clear a selection.
  requestAnimationFrame(() => {
    if (!useStore.getState().range || !startContainer.isConnected) return;
    getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
    startContainer.parentElement?.scrollIntoView({ block: 'nearest' });
  });
}
