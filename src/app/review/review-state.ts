import { create } from 'zustand';
import type { Labelling } from '../../document/decisions';
import type { SchemeId } from '../../document/schemes';
import type { Entity, Link } from '../../document/types';
import { translate } from '../../reasoning/translate';
import { entityById, linkById } from '../state/look-up';
import type { State } from '../state/store';
import type { Insight } from './insight/insight';

export type QueueOrder = 'text' | 'doubt';

export interface Linking {
  from: string;
  to?: string;
  /** Entity ids by the key that chooses them. */
  hints: Map<string, string>;
}

interface ReviewState {
  order: QueueOrder;
  /** Link ids. Links are added to it, but it is sorted only on request. */
  queue: string[];
  /** The link that j and k go on from, even while a span is selected. */
  cursor: string | null;
  /** The item decided last, whose conflicts stay in view after the cursor has moved on. */
  decided: string | null;
  panel: 'queue' | 'conflicts' | 'missing' | 'implied';
  linking: Linking | null;
  insight: Insight | null;
}

export const useReview = create<ReviewState>(() => ({
  order: 'text',
  queue: [],
  cursor: null,
  decided: null,
  panel: 'queue',
  linking: null,
  insight: null,
}));

export function schemeOf({ document, settings }: State): SchemeId {
  return document?.scheme ?? settings.scheme;
}

export function selectedLink({ document, selection }: State): Link | undefined {
  return document && selection?.kind === 'link' ? linkById(document, selection.id) : undefined;
}

export function selectedEntity({ document, selection }: State): Entity | undefined {
  return document && selection?.kind === 'entity' ? entityById(document, selection.id) : undefined;
}

const translations = new Map<string, ReturnType<typeof translate>>();

/** A suggestion is shown, and accepted, in the annotator's scheme. A person's label stays as it was given. */
export function shownAs(link: Link, scheme: SchemeId): Labelling {
  if (link.review && link.review !== 'rejected') return link;
  const key = `${link.scheme} ${link.type} ${scheme}`;
  if (!translations.has(key))
    translations.set(key, translate({ from: 'from', to: 'to', type: link.type, scheme: link.scheme }, scheme));
  const shown = translations.get(key);
  return shown ? { ...shown, from: link[shown.from as 'from' | 'to'], to: link[shown.to as 'from' | 'to'] } : link;
}
