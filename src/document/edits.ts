/** A person's corrections as data. They lie over the models' suggestions, so undoing one is leaving it out. */
import type { Document, Entity, NoteSettings } from './types';

export type Edit = { target: 'settings'; settings: NoteSettings } | { target: 'entity'; entity: Entity };

export function applyEdit(document: Document, edit: Edit): Document {
  if (edit.target === 'settings') return { ...document, dateOrder: undefined, unknown: undefined, ...edit.settings };
  const others = document.entities.filter(({ id }) => id !== edit.entity.id);
  return { ...document, entities: [...others, edit.entity].sort((a, b) => a.start - b.start) };
}

export function changeSettings(
  { admission, discharge, dateOrder, unknown }: NoteSettings,
  settings: Partial<NoteSettings>,
): Edit {
  return { target: 'settings', settings: { admission, discharge, dateOrder, unknown, ...settings } };
}

export function changeEntity<E extends Entity>(entity: E, fields: Partial<E>): Edit {
  return { target: 'entity', entity: { ...entity, ...fields } };
}
