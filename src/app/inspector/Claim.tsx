import { type Document, type Entity, type Link, quoteOf } from '../../document/types';
import { entityLook } from '../entity-style';
import { RELATION_NAMES } from '../wording';

export function endsOf(document: Document, link: Link): [Entity, Entity] {
  return [link.from, link.to].map((id) => document.entities.find((entity) => entity.id === id)) as [Entity, Entity];
}

export function Quote({ document, entity }: { document: Document; entity: Entity }) {
  return <mark {...entityLook(entity)}>{quoteOf(document, entity)}</mark>;
}

/** A link in words: "CT before surgery". */
export function Claim({ document, link }: { document: Document; link: Link }) {
  const [from, to] = endsOf(document, link);
  return (
    <span>
      <Quote document={document} entity={from} /> <em>{RELATION_NAMES[link.type]}</em>{' '}
      <Quote document={document} entity={to} />
    </span>
  );
}
