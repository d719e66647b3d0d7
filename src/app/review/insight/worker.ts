/** Reasoning over a long note takes longer than a key press may, so the review has it done here. */
import { expose } from 'comlink';
import { Interpretation } from '../../../reasoning/interpretation';
import { buildTimeline } from '../../../timeline/timeline';
import { impliedAround, type Insight, overviewOf } from './insight';
import { nearbyTimeline } from './nearby';
import { NO_DOCUMENT, type Patch, patched } from './patch';

function reasonOver(interpretation: Interpretation) {
  return {
    interpretation,
    overview: overviewOf(interpretation),
    timeline: buildTimeline(interpretation, { hiddenLanes: [], search: '' }),
  };
}

let document = NO_DOCUMENT;
let known: ReturnType<typeof reasonOver> | undefined;

function look(patch: Patch | null, focus: string[], width: number): Insight {
  if (patch) [document, known] = [patched(document, patch), undefined];
  const { interpretation, overview, timeline } = (known ??= reasonOver(new Interpretation(document)));
  const times = interpretation.entities
    .filter((entity) => entity.tag === 'TIMEX3')
    .filter(({ id }) => focus.includes(id));
  return {
    ...overview,
    implied: impliedAround(interpretation, focus),
    values: Object.fromEntries(times.map((time) => [time.id, interpretation.valueOf(time).value])),
    timeline: nearbyTimeline(timeline, focus, width),
  };
}

export type Look = typeof look;

expose(look);
