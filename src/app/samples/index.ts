import cholecystitis from './cholecystitis.txt?raw';
import hipFracture from './hip-fracture.txt?raw';

/** Fictional, model-written, and no part of the training data. */
export const SAMPLES = [
  { name: 'Gallbladder surgery', description: 'A week in hospital, with dates', text: cholecystitis },
  { name: 'Hip fracture', description: 'A dictated note with no dates', text: hipFracture },
];
