/** The label vocabularies. Model outputs follow these orders, and a pack records the ones it learned. */

export const EVENT_TYPES = ['PROBLEM', 'TEST', 'TREATMENT', 'CLINICAL_DEPT', 'EVIDENTIAL', 'OCCURRENCE'] as const;
export const TIME_TYPES = ['DATE', 'TIME', 'DURATION', 'FREQUENCY'] as const;
export const ENTITY_TYPES = [...EVENT_TYPES, ...TIME_TYPES] as const;
export const POLARITIES = ['POS', 'NEG'] as const;
export const MODALITIES = ['FACTUAL', 'POSSIBLE', 'CONDITIONAL', 'PROPOSED'] as const;
export const EXPERIENCERS = ['PATIENT', 'OTHER'] as const;
export const TIME_MODS = ['NA', 'APPROX', 'MORE', 'LESS', 'START', 'MIDDLE', 'END'] as const;
const LINK_TYPES = ['BEFORE', 'AFTER', 'OVERLAP'] as const;
/** VAGUE means that the text does not say. Such a pair gets no link. */
export const RELATIONS = [...LINK_TYPES, 'VAGUE'] as const;
/** Where a start or an end lies against the stay. IN_STAY is a day in between, or an unstated one. */
export const ZONES = [
  'BEFORE_ADMISSION',
  'ADMISSION_DAY',
  'IN_STAY',
  'DISCHARGE_DAY',
  'AFTER_DISCHARGE',
  'UNKNOWN',
] as const;
export const EXTENTS = ['MOMENT', 'LASTING'] as const;
/** How one start or end stands to another. */
export const POINT_ORDERS = ['EARLIER', 'EARLIER_SAME_DAY', 'SAME', 'LATER_SAME_DAY', 'LATER', 'UNKNOWN'] as const;
export const ENGINES = ['wisteria', 'rebel'] as const;

export type EventType = (typeof EVENT_TYPES)[number];
export type TimeType = (typeof TIME_TYPES)[number];
export type EntityType = EventType | TimeType;
export type Polarity = (typeof POLARITIES)[number];
export type Modality = (typeof MODALITIES)[number];
export type Experiencer = (typeof EXPERIENCERS)[number];
export type TimeMod = (typeof TIME_MODS)[number];
export type LinkType = (typeof LINK_TYPES)[number];
export type Relation = (typeof RELATIONS)[number];
export type Zone = (typeof ZONES)[number];
export type Extent = (typeof EXTENTS)[number];
export type PointOrder = (typeof POINT_ORDERS)[number];
export type Engine = (typeof ENGINES)[number];

export function isTimeType(type: EntityType): type is TimeType {
  return (TIME_TYPES as readonly string[]).includes(type);
}

const INVERSES = { BEFORE: 'AFTER', AFTER: 'BEFORE', OVERLAP: 'OVERLAP', VAGUE: 'VAGUE' } as const;

/** The same claim, read from the other entity. */
export function inverse<R extends Relation>(relation: R): (typeof INVERSES)[R] {
  return INVERSES[relation];
}
