import type { EventType } from '../document/labels';
import type { Entity } from '../document/types';
import { LANE_NAMES } from '../timeline/timeline';

/** The types that share one colour and one filter. */
export type TypeGroup = EventType | 'TIMES' | 'OTHER';

export const GROUP_NAMES: Record<TypeGroup, string> = {
  ...LANE_NAMES,
  TIMES: 'Times',
  OTHER: 'Other labels',
};

export const TYPE_GROUPS = Object.keys(GROUP_NAMES) as TypeGroup[];

export function groupOf(entity: Entity): TypeGroup {
  return entity.tag === 'TIMEX3' ? 'TIMES' : entity.type;
}

/** Data attributes that the style sheets turn into an entity's colour and look, the same in every view. */
export function entityLook(entity: Entity) {
  const event = entity.tag === 'EVENT' ? entity : null;
  return {
    'data-group': groupOf(entity),
    'data-rejected': entity.review === 'rejected' || undefined,
    'data-negated': event?.polarity === 'NEG' || undefined,
    'data-unreal': (event !== null && event.modality !== 'FACTUAL') || undefined,
    'data-other': event?.experiencer === 'OTHER' || undefined,
  };
}
