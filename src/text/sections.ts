export const SECTIONS = [
  'NONE',
  'ADMISSION_DIAGNOSIS',
  'DIAGNOSIS',
  'PRESENT_ILLNESS',
  'PAST_HISTORY',
  'FAMILY_HISTORY',
  'SOCIAL_HISTORY',
  'ALLERGIES',
  'HOME_MEDICATIONS',
  'MEDICATIONS',
  'DISCHARGE_MEDICATIONS',
  'EXAMINATION',
  'RESULTS',
  'PROCEDURES',
  'COURSE',
  'DISCHARGE_STATE',
  'INSTRUCTIONS',
] as const;

export type Section = (typeof SECTIONS)[number];

const MEDICINES = /\b(medications?|medicines?|meds|drugs|rx)\b/;
const DIAGNOSES = /\b(diagnos[ei]s|dx)\b/;
const AT_ADMISSION = /\b(admission|admitting|admit|arrival|initial|pre-?operative|presenting)\b/;
const AT_DISCHARGE = /\b(discharge|predischarge|d\/c|transfer|final)\b/;

/** The first rule whose patterns all match names the section. */
const HEADING_RULES: [Section | null, ...RegExp[]][] = [
  [null, /\b(dates?|length|time)\b/],
  ['ALLERGIES', /\ballerg/],
  ['FAMILY_HISTORY', /\bfamily (medical )?(history|hx)\b|^fhx?$/],
  ['SOCIAL_HISTORY', /\b(social|habits)\b|^shx?$/],
  ['DISCHARGE_MEDICATIONS', MEDICINES, /\b(discharge|d\/c|transfer|new|start|stop|changes?)\b/],
  ['DISCHARGE_MEDICATIONS', /\b(take home|tto|(start|stop|continue) taking)\b/],
  ['HOME_MEDICATIONS', MEDICINES, /\b(home|admission|preadmission|prior|outpatient|usual)\b/],
  ['MEDICATIONS', MEDICINES],
  ['INSTRUCTIONS', /\b(instructions?|follow[- ]?up|f\/u|plans?|recommendations?|appointments?|aftercare|pending)\b/],
  ['INSTRUCTIONS', /\b(transitional|to do|next steps|going forward|for (gp|pcp))\b|^(discharge )?(diet|activity)$/],
  ['COURSE', /\b(course|progress|narrative|resume|what (we did|happened)|active issues)\b|^summary/],
  ['ADMISSION_DIAGNOSIS', DIAGNOSES, AT_ADMISSION],
  ['ADMISSION_DIAGNOSIS', /\b(complaints?|reason for|indications?)\b|^cc$/],
  ['DIAGNOSIS', DIAGNOSES],
  ['DIAGNOSIS', /\b(problem list|(principal|primary|active) problems?|complications|axis [iv]+)\b/],
  ['PAST_HISTORY', /\b(past|pmhx?|pshx?|background|comorbidities|(medical|surgical) history)\b/],
  ['PRESENT_ILLNESS', /\b(history|hpi|present illness|presentation|subjective|review of systems)\b/],
  ['DISCHARGE_STATE', /\b(exam\w*|physical|labs?|laboratory|status|vitals?|weight|data)\b/, AT_DISCHARGE],
  ['DISCHARGE_STATE', /\b(condition|disposition|dispo)\b/],
  ['EXAMINATION', /\b(exam|examination|physical|objective)\b(?! therapy)|^pe$/],
  ['RESULTS', /\b(labs?|laborator\w+|results|studies|imaging|investigations|radiology|diagnostic data)\b|^data$/],
  ['PROCEDURES', /\b(procedures?|operations?|consults?|consultants?|consultations?)\b/],
];

/** The section that a heading opens. A subheading such as "Lungs" opens none. */
export function sectionOfHeading(heading: string): Section | null {
  const plain = heading.toLowerCase().replace(/\s+/g, ' ');
  return HEADING_RULES.find(([, ...patterns]) => patterns.every((pattern) => pattern.test(plain)))?.[0] ?? null;
}
