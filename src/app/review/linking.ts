/** A new link: from the selected span, to the one with a hint letter, with a label. */
import { type Labelling, linkPair } from '../../document/decisions';
import { type Document, type Entity } from '../../document/types';
import { edit } from '../state/editing';
import { entityById } from '../state/look-up';
import { select, type State, useStore } from '../state/store';
import { selectedEntity, selectedLink, useReview } from './review-state';

const HINT_KEYS = [...'asdfghjklqwertyuiopzxcvbnm'];
export const ANCHOR_KEYS = { '1': 'ADMISSION', '2': 'DISCHARGE' };

export function linkSource(state: State): Entity | undefined {
  const link = selectedLink(state);
  const source = link
    ? (entityById(state.document!, link.from) ?? entityById(state.document!, link.to))
    : selectedEntity(state);
  return source?.review === 'rejected' ? undefined : source;
}

/** The other standing spans, the nearest first. */
export function nearestTo(document: Document, from: Entity): Entity[] {
  return document.entities
    .filter((entity) => entity !== from && entity.review !== 'rejected')
    .sort((a, b) => Math.abs(a.start - from.start) - Math.abs(b.start - from.start));
}

export function startLink(): void {
  const state = useStore.getState();
  const from = linkSource(state)!;
  const near = nearestTo(state.document!, from)
    .filter(({ tag }) => tag !== 'OTHER')
    .slice(0, HINT_KEYS.length);
  const hints = new Map([
    ...near.map(({ id }, index) => [HINT_KEYS[index]!, id] as const),
    ...Object.entries(ANCHOR_KEYS),
  ]);
  select({ kind: 'entity', id: from.id });
  useReview.setState({ linking: { from: from.id, hints } });
}

export function chooseTarget(to: string): void {
  const { linking } = useReview.getState();
  const isRejected = entityById(useStore.getState().document!, to)?.review === 'rejected';
  if (linking && to !== linking.from && !isRejected) useReview.setState({ linking: { ...linking, to } });
}

/** While hints show, every letter is theirs. Returns whether the key was taken. */
export function takeHint(key: string): boolean {
  const { linking } = useReview.getState();
  if (!linking || linking.to || useStore.getState().mode !== 'annotate') return false;
  if (linking.hints.has(key)) chooseTarget(linking.hints.get(key)!);
  return /^\w$/.test(key);
}

export function finishLink(labelling: Labelling): void {
  const change = linkPair(useStore.getState().current!, labelling);
  edit(`Link made, ${labelling.type}`, change);
  useReview.setState({ linking: null, decided: change.link.id });
  select({ kind: 'link', id: change.link.id });
}
