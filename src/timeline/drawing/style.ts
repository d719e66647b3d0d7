/** The drawing carries its style in attributes, so that an exported file looks the same anywhere. */
import type { EventType } from '../../document/labels';

export const FONT = "'Inter Variable', Inter, 'Segoe UI', Helvetica, Arial, sans-serif";
export const INK = '#1b2530';
export const MUTED = '#5a6672';
export const LINE = '#dde2e7';
export const SHADE = '#f4f6f8';
export const SELECTED = '#e3eff5';

export const HUES: Record<EventType, string> = {
  PROBLEM: '#c24e00',
  TEST: '#0069a8',
  TREATMENT: '#007d5b',
  CLINICAL_DEPT: '#a84d86',
  OCCURRENCE: '#55606e',
  EVIDENTIAL: '#7d8792',
};

export const LABEL_WIDTH = 200;
export const ROW_HEIGHT = 20;
export const LANE_HEADING_HEIGHT = 26;
export const HEADER_HEIGHT = 62;
/** The mean width of a character, as a share of the font size. */
export const CHARACTER_WIDTH = 0.56;
