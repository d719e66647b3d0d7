import { extraName } from '../dialect';
import { thymeDialect } from '../thyme';

export const DIALECT = thymeDialect({
  eventType: 'eventType',
  polarity: 'polarity',
  modality: 'contextualModality',
  timeClass: 'timex3Class',
  value: 'value',
  conditional: 'HYPOTHETICAL-IF',
  proposed: 'HYPOTHETICAL-OTHER',
});

/** The package of INCEpTION's custom layers. */
export const CUSTOM = 'webanno.custom';

/** The feature in which each layer holds its temporal links. */
export const TEMPORAL_SLOTS: Record<string, string> = { EVENT: 'TLINK', TIMEX3: 'timexLink' };

/** UIMA has no discontinuous spans. */
export const FRAGMENTS = extraName('fragments');
export const DATE_FEATURES = { admission: extraName('admission'), discharge: extraName('discharge') };

/** INCEpTION names the type of a slot's entries after the layer and the feature. */
export function slotType(layer: string, feature: string): string {
  return `${CUSTOM}.${layer}${feature[0]!.toUpperCase()}${feature.slice(1)}Link`;
}
