/** A person's changes as data. Each puts a whole item in place, so undoing one is leaving it out. */
import { inTextOrder } from './spans';
import type { Document, Entity, Link } from './types';

export type Settings = Partial<
  Pick<Document, 'admission' | 'discharge' | 'dateOrder' | 'unknown' | 'scheme' | 'done' | 'settled'>
>;

export type Edit =
  { target: 'settings'; settings: Settings } | { target: 'entity'; entity: Entity } | { target: 'link'; link: Link };

/** A document that is being changed in place. */
export class Draft {
  readonly entities: Map<string, Entity>;
  readonly links: Map<string, Link>;
  private settings: Settings = {};

  constructor(private readonly original: Document) {
    this.entities = new Map(original.entities.map((entity) => [entity.id, entity]));
    this.links = new Map(original.links.map((link) => [link.id, link]));
  }

  apply(edit: Edit): void {
    if (edit.target === 'settings') this.settings = { ...this.settings, ...edit.settings };
    else if (edit.target === 'entity') this.entities.set(edit.entity.id, edit.entity);
    else this.links.set(edit.link.id, edit.link);
  }

  document(): Document {
    const entities = [...this.entities.values()].sort(inTextOrder);
    return { ...this.original, ...this.settings, entities, links: [...this.links.values()] };
  }
}

export function applyEdits(document: Document, edits: readonly Edit[]): Document {
  const draft = new Draft(document);
  for (const edit of edits) draft.apply(edit);
  return draft.document();
}

export function changeSettings(settings: Settings): Edit {
  return { target: 'settings', settings };
}

export function changeEntity<E extends Entity>(entity: E, fields: Partial<E>): Edit {
  return { target: 'entity', entity: { ...entity, ...fields } };
}

export function changeLink(link: Link, fields: Partial<Link>): Edit {
  return { target: 'link', link: { ...link, ...fields } };
}
