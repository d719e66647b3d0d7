/** Moving through the queue, and deciding on links. */
import { labelLink, schemeField } from '../../document/decisions';
import { changeLink, type Edit } from '../../document/edits';
import { SCHEMES } from '../../document/schemes';
import type { Link } from '../../document/types';
import { edit } from '../state/editing';
import { select, useStore } from '../state/store';
import { finishLink } from './linking';
import { groupFrom, rowsOf, sortedQueue } from './queue';
import { type QueueOrder, schemeOf, selectedLink, shownAs, useReview } from './review-state';

function place() {
  const { queue, cursor, order } = useReview.getState();
  const document = useStore.getState().document!;
  const rows = rowsOf(queue, document);
  return { rows, index: rows.findIndex(({ id }) => id === cursor), document, order };
}

export function goTo(link: Pick<Link, 'id'> | undefined): void {
  if (link) select({ kind: 'link', id: link.id });
}

export function step(by: number): void {
  const { rows, index } = place();
  // From a span, the first step is back to the link that was left.
  goTo(selectedLink(useStore.getState()) ? rows[index + by] : rows[Math.max(0, index)]);
}

/** To the next link that nobody has decided on, round the end of the queue if need be. */
export function advance(): void {
  const { rows, index } = place();
  goTo([...rows.slice(index + 1), ...rows.slice(0, index + 1)].find(({ review }) => !review) ?? rows[index + 1]);
}

export function reorder(order: QueueOrder): void {
  const conflicted = new Set(useReview.getState().insight?.conflicts.flatMap(({ ids }) => ids));
  useReview.setState({
    order,
    queue: sortedQueue(useStore.getState().document!, order, conflicted),
    cursor: null,
    panel: 'queue',
  });
  advance();
}

function decide(name: string, change: (link: Link) => Edit, then = advance): void {
  const link = selectedLink(useStore.getState())!;
  edit(name, change(link));
  useReview.setState({ decided: link.id });
  then();
}

const shown = (link: Link) => shownAs(link, schemeOf(useStore.getState()));
const accepting = (link: Link) => labelLink(link, shown(link), shown(link));

export function accept(): void {
  decide('Link accepted', accepting);
}

export function acceptGroup(): void {
  const { rows, index, document, order } = place();
  const group = groupFrom(rows, index, document, order);
  edit('Group of links accepted', ...group.filter(({ review }) => !review).map(accepting));
  useReview.setState({ cursor: group.at(-1)?.id ?? null });
  advance();
}

/** Labels the link that is being made, or else the selected one. A scheme without AFTER gets BEFORE, turned round. */
export function chooseLabel(name: string): void {
  const scheme = schemeOf(useStore.getState());
  const isTurned = !SCHEMES[scheme].labels.some((label) => label.name === name);
  const labelled = ({ from, to }: Pick<Link, 'from' | 'to'>) => ({
    ...(isTurned ? { from: to, to: from, type: 'BEFORE' } : { from, to, type: name }),
    scheme: schemeField(scheme),
  });
  const { linking } = useReview.getState();
  if (linking?.to) finishLink(labelled({ from: linking.from, to: linking.to }));
  else if (selectedLink(useStore.getState()))
    decide(`Link labelled ${name}`, (link) => labelLink(link, shown(link), labelled(shown(link))));
}

export function reverse(): void {
  decide(
    'Link reversed',
    (link) => labelLink(link, shown(link), { ...shown(link), from: shown(link).to, to: shown(link).from }),
    () => {},
  );
}

export function reject(): void {
  decide('Link rejected', (link) => changeLink(link, { review: 'rejected' }));
}

export function nextConflict(): void {
  const { insight, cursor } = useReview.getState();
  const links = insight?.conflicts.flatMap(({ link }) => link ?? []) ?? [];
  useReview.setState({ panel: 'conflicts' });
  if (links.length > 0) goTo({ id: links[(links.indexOf(cursor ?? '') + 1) % links.length]! });
}
