import type { Status } from '../src/timeline/status';

/** Sentences on which a clinician's trust rests, and how the timeline should list each event in them. */
export const CLINICIAN_CASES: [sentence: string, expected: Record<string, Status>][] = [
  ['Denies chest pain.', { 'chest pain': 'denied' }],
  ['No fever but has a cough.', { fever: 'denied', cough: 'happened' }],
  ['Cannot rule out pneumonia.', { pneumonia: 'possible' }],
  ['No change in the effusion.', { effusion: 'happened' }],
  ['Mother had breast cancer at 52.', { 'breast cancer': 'family' }],
  ['Return if fever recurs.', { fever: 'conditional' }],
  ['Colonoscopy in 6 weeks.', { Colonoscopy: 'planned' }],
  ['Allergic to penicillin.', { penicillin: 'allergy' }],
  ['Warfarin was held.', { Warfarin: 'happened' }],
  ['Diabetes since before admission.', { Diabetes: 'happened' }],
];
