import type { Labelling } from '../document/decisions';
import { type Document, type Entity, quoteOf } from '../document/types';
import { entityLook } from './entity-style';
import { entityById } from './state/look-up';
import { labelWords } from './wording';

export type LabelledText = Pick<Document, 'text' | 'entities'>;

/** The ends of a link that are in the text. */
export function endsOf(document: LabelledText, { from, to }: Pick<Labelling, 'from' | 'to'>): Entity[] {
  return [from, to].flatMap((id) => entityById(document, id) ?? []);
}

export function Quote({ document, entity }: { document: LabelledText; entity: Entity }) {
  return <mark {...entityLook(entity)}>{quoteOf(document, entity) || (entity.label ?? entity.id)}</mark>;
}

/** An entity, or admission or discharge. */
export function End({ document, id }: { document: LabelledText; id: string }) {
  const entity = entityById(document, id);
  return entity ? <Quote document={document} entity={entity} /> : <mark data-group="TIMES">{id.toLowerCase()}</mark>;
}

/** A link in words: "CT before surgery". */
export function Claim({ document, link }: { document: LabelledText; link: Labelling }) {
  return (
    <span className="claim">
      <End document={document} id={link.from} /> <em>{labelWords(link.type)}</em>{' '}
      <End document={document} id={link.to} />
    </span>
  );
}
