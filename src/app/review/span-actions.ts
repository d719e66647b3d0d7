/** Making and changing spans. */
import { confirmed, correctEntity, newEntity, resizeEntity, retypeEntity } from '../../document/decisions';
import { changeEntity, changeLink } from '../../document/edits';
import { type EntityType, EVENT_TYPES, EXPERIENCERS, MODALITIES, POLARITIES, TIME_TYPES } from '../../document/labels';
import { fragmentsOf, sameSpan, type Spanning, spanOf, withEdgeMoved, withoutPart } from '../../document/spans';
import type { Entity, EventEntity } from '../../document/types';
import { scanText } from '../../time/note-context';
import { typeOf } from '../../time/spot';
import { edit } from '../state/editing';
import { select, useStore } from '../state/store';
import { selectedEntity, selectedLink, useReview } from './review-state';

const ATTRIBUTES = { polarity: POLARITIES, modality: MODALITIES, experiencer: EXPERIENCERS };

const selected = () => selectedEntity(useStore.getState())!;
const text = () => useStore.getState().document!.text;
const after = <T>(values: readonly T[], value: unknown) => values[(values.indexOf(value as T) + 1) % values.length]!;

function takeRange() {
  const range = useStore.getState().range!;
  getSelection()?.removeAllRanges();
  useStore.setState({ range: null });
  return range;
}

/** A span that is there already, even hidden or rejected, is taken rather than doubled. */
export function createSpan(tag: 'EVENT' | 'TIMEX3'): void {
  const range = takeRange();
  const known = useStore.getState().current!.entities.find((entity) => entity.tag === tag && sameSpan(entity, range));
  const expression =
    tag === 'TIMEX3' && scanText(text()).expressions.find(({ start, end }) => start < range.end && range.start < end);
  const made = newEntity(range, tag === 'EVENT' ? 'PROBLEM' : expression ? typeOf(expression.meaning) : 'DATE');
  // In blind mode, not even the type may come from a suggestion.
  const entity = !known
    ? made
    : useStore.getState().document!.entities.includes(known)
      ? { ...known, review: confirmed(known) }
      : { ...made, id: known.id };
  edit(tag === 'EVENT' ? 'Event made' : 'Time made', changeEntity(entity, {}));
  select({ kind: 'entity', id: entity.id });
}

export function stepSpan(by: 1 | -1): void {
  const state = useStore.getState();
  const [link, { entities }] = [selectedLink(state), state.document!];
  const spans = entities.filter((entity) => entity.id === state.selection?.id || entity.review !== 'rejected');
  const choices = link ? spans.filter(({ id }) => id === link.from || id === link.to) : spans;
  const index = link ? -1 : spans.indexOf(selectedEntity(state)!);
  const next = link ? choices.at(by > 0 ? -1 : 0) : index < 0 ? spans[0] : spans[index + by];
  if (next) select({ kind: 'entity', id: next.id });
}

export function acceptSpan(): void {
  edit('Span accepted', changeEntity(selected(), { review: confirmed(selected()) }));
}

export function deleteSpan(): void {
  edit('Span deleted', changeEntity(selected(), { review: 'rejected' }));
}

export function retype(type: EntityType): void {
  edit('Type changed', retypeEntity(selected(), type));
}

export function cycleType(): void {
  retype(after<EntityType>(selected().tag === 'TIMEX3' ? TIME_TYPES : EVENT_TYPES, selected().type));
}

export function setAttributes(fields: Partial<Entity>): void {
  edit(
    `${Object.keys(fields)[0]!.replace(/^./, (first) => first.toUpperCase())} changed`,
    correctEntity(selected(), fields),
  );
  useReview.setState({ decided: selected().id });
}

export function cycleAttribute(name: keyof typeof ATTRIBUTES): void {
  setAttributes({ [name]: after<string>(ATTRIBUTES[name], (selected() as EventEntity)[name]) });
}

function resize(span: Spanning | null): void {
  if (span && !sameSpan(span, selected())) edit('Span resized', resizeEntity(selected(), span));
}

export function moveEdge(edge: 'start' | 'end', move: 'out' | 'in'): void {
  resize(withEdgeMoved(text(), scanText(text()).words, selected(), edge, move));
}

export function addRange(): void {
  const { start, end } = takeRange();
  resize(spanOf([...fragmentsOf(selected()), [start, end]]));
}

export function cutRange(): void {
  resize(withoutPart(text(), selected(), takeRange()));
}

/** The empty comment takes the flag away. */
export function flag(typed: string): void {
  const [link, comment] = [selectedLink(useStore.getState()), typed.trim() || undefined];
  edit(
    comment ? 'Flagged' : 'Flag removed',
    link ? changeLink(link, { comment }) : changeEntity(selected(), { comment }),
  );
}
