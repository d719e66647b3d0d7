/** Finds the events that a duration measures, as in "a 2-day history of fever and cough" and "heparin for 5 days". */
import { type Entity, happened, isEvent } from '../document/types';

const AFTER_DURATION = /^\s*(?:(?:history|course)\s+)?of\s+$/i;
const BEFORE_DURATION = /^\s+(?:for|x|of)\s*(?:(?:the|about|approximately)\s+)*(?:(?:past|last)\s+)?$/i;
const IN_A_LIST = /^\s*(?:,|(?:,\s*)?and)\s+$/i;

/** Pairs of a problem or treatment and its duration. `entities` are in text order. */
export function measuredEvents(text: string, entities: readonly Entity[]): { id: string; by: string }[] {
  const between = (a: number, b: number) => text.slice(entities[Math.min(a, b)]!.end, entities[Math.max(a, b)]!.start);
  return entities.flatMap(({ id: by, type }, at) => {
    if (type !== 'DURATION') return [];
    const listFrom = (step: number, joint: RegExp) => {
      const found: { id: string; by: string }[] = [];
      for (let index = at + step; entities[index]; index += step) {
        const entity = entities[index]!;
        // A list of drugs often gives each its own length.
        const goesOn =
          entity.type === 'PROBLEM' &&
          entities[at + step]!.type === 'PROBLEM' &&
          IN_A_LIST.test(between(index, index - step));
        const isFirst =
          index === at + step && ['PROBLEM', 'TREATMENT'].includes(entity.type) && joint.test(between(index, at));
        if (!isEvent(entity) || !happened(entity) || !(found.length === 0 ? isFirst : goesOn)) break;
        found.push({ id: entity.id, by });
      }
      return found;
    };
    const following = listFrom(1, AFTER_DURATION);
    return following.length > 0 ? following : listFrom(-1, BEFORE_DURATION);
  });
}
