/** Whether something that the grammar can read as a time is one, given the words around it. */

/** `unsure` leaves the decision to the models. */
export type Verdict = 'yes' | 'unsure' | 'no';

export interface Surroundings {
  /** The sentence up to the expression, the expression, and the rest of the sentence, in lower case. */
  before: string;
  text: string;
  after: string;
}

const DOSE_OR_SIZE =
  /^ *(?:%|(?:mg|mcg|g|gm|grams?|kg|ml|cc|meq|mmol|units?|iu|k?cal|calories?|cm|mm|mmhg|tab(?:let)?s?|inch(?:es)?|lbs?|pounds?|feet|ns|normal saline)\b)/;
const SCORED_AFTER =
  /^[ +]*(?:(?:holo|early |late )?(?:systolic|diastolic)|murmur|sem|pain|strength|power|bottles?|sets|(?:blood )?cultures? (?:were |was )?positive|(?:lymph |sentinel |axillary )*nodes|cores|packs?|ppd|doses|pulses|in (?:severity|intensity)|bilaterally|throughout|on the (?:left|right|pain))\b/;
const SCORED_BEFORE =
  /\b(?:pain|headache|strength|power|motor|murmur|grade|score[sd]?|rate[sd]?|reflexes|pulses|vision|acuity|apgars?|gcs|mmse|moca|bp|pressure|support|bipap|cpap|peep|settings|ratio|cervix|dilated)\b[^.;]{0,40}$/;
const ON = /\b(?:on|dated|since|until|till|date:?) +(?:the +)?$/;
const DATE_PREPOSITION = /\b(?:on|from|to|by|through|thru|between|until|since|before|after|for|starting) +$/;
const IN = /(?:\b(?:in|since|from|until|till|during|by|through|circa) +|\()$/;
const AT = /(?:\b(?:at|by|until|from|since|around)|@) *$/;

/** The first rule whose pattern matches the expression, and that has an opinion, decides. */
const RULES: [RegExp, (context: Surroundings) => Verdict | false][] = [
  [/\d$/, ({ after }) => DOSE_OR_SIZE.test(after) && 'no'],
  // Ages, gestations and pack-years.
  [/./, ({ after }) => /^[ -]*(?:old\b|of +age|(?:of +|' *)?gestation|pregnant|ega\b|\/o\b|\.o\.)/.test(after) && 'no'],
  [
    /(?:days?|weeks?|months?|years?|yrs?)$/,
    ({ before }) => /\b(?:aged?|age of|gestation(?: of)?)[ :]+$|\bpacks?[ -]+$/.test(before) && 'no',
  ],
  [/^[234]\d ?(?:weeks|wks?|w\d)/, ({ before }) => !/\bfor $/.test(before) && 'unsure'],
  // Scores, fractions and blood pressures.
  [/^\d+[/-]\d+$/, ({ after, before }) => SCORED_AFTER.test(after) && !/\bon +$/.test(before) && 'no'],
  [/^\d+[/-]\d+$/, ({ before }) => ON.test(before) && 'yes'],
  [
    /^\d+\/\d+$/,
    ({ before, after }) =>
      (/\b(?:apgars?|acuity|vision|gcs)\b[^.;]{0,30}$/.test(before) || /^ of (?:an?|the|his|her)\b/.test(after)) &&
      'no',
  ],
  [
    /^2\/2$/,
    ({ before, after }) => /[a-z] $/.test(before) && /^ [a-z]/.test(after) && !DATE_PREPOSITION.test(before) && 'no',
  ],
  [/^\d+\/(?:[2-6]|10|15|20|30)$/, ({ before }) => SCORED_BEFORE.test(before) && 'no'],
  [
    /^[0-5]\/[456]$|^(?:\d|10)\/10$/,
    ({ before }) => /\b(?:improved|decreased|reduced|down|fell|rose) (?:from \S+ )?(?:to|from) $/.test(before) && 'no',
  ],
  [/^\d+\/\d+$/, ({ before }) => (DATE_PREPOSITION.test(before) || /\b(?:over|in) $/.test(before)) && 'yes'],
  [/^\d+\/\d+$/, ({ after, text }) => (/^ +(?:history|hx)/.test(after) || text.endsWith('/52')) && 'yes'],
  [/^\d+[/-]\d+$/, () => 'unsure'],
  [
    /^\d+([/.-])\d+\1\d\d$/,
    ({ before }) => /\b(?:apgars?|gcs|scores?)\b[^.]{0,20}$/.test(before) && !ON.test(before) && 'no',
  ],
  // Years, and times of day in figures alone.
  [
    /^'?\d{2,4}$/,
    ({ before }) => /(?:\b(?:extension|ext|room|suite|pager|number|code|x)\.?|#|\b\d{3}-) *$/.test(before) && 'no',
  ],
  [/^(?:19|20)\d\d$/, ({ before }) => IN.test(before) && 'yes'],
  [
    /^\d+\.\d+$|^\w+-(?:hour|day|week|month|minute|year)$|doses$|^(?:the )?(?:early |late )?(?:morning|afternoon|evening|night)$/,
    ({ after }) => !/^ (?:history|course)/.test(after) && 'unsure',
  ],
  [/^0\d{3}$/, ({ before }) => AT.test(before) && 'yes'],
  [/^(?:\D+ )?'?\d{2,4}$/, ({ text }) => /^(?:'|\d|about|around|approx|some|nearly|almost)/.test(text) && 'unsure'],
  [
    /^\d+:\d+$/,
    ({ before }) =>
      /\b(?:tit(?:er|re)s?|ana|rpr|vdrl|dilution|ratio|positive)\b[^.;]{0,25}$/.test(before)
        ? 'no'
        : AT.test(before)
          ? 'yes'
          : 'unsure',
  ],
  // Names of months and days that are also ordinary words.
  [
    /^(?:may|march|mar|dec|sep|jan|jun|august|sat|sun|wed|mon)$/,
    ({ before, text }) =>
      /\b(?:in|on|since|until|from|during|by) +$/.test(before) ? 'yes' : /may|sat|sun/.test(text) ? 'no' : 'unsure',
  ],
  [
    /^\d+ +(?:may|sat|dec|mar)$|^(?:dec|mar|sat) +\d/,
    ({ before }) => (DATE_PREPOSITION.test(before) ? 'yes' : 'unsure'),
  ],
  [
    /^the +\S+$/,
    ({ before, text, after }) =>
      /(?:st|nd|rd|th)$/.test(text) &&
      !(
        DATE_PREPOSITION.test(before) &&
        /\d/.test(text) &&
        !/^ (?:rib|floor|nerve|digit|toe|finger|inter|meta|perc|dose|cycle|attempt)/.test(after)
      ) &&
      'unsure',
  ],
  [/sec/, ({ before }) => /\brefill\b/.test(before) && 'no'],
  [
    /^[a-z]+$/,
    ({ before, after }) =>
      (/\b(?:dr|mrs?|ms|nurse)\.? $/.test(before) || /^ (?:living|fracture)\b/.test(after)) && 'no',
  ],
  [/^o\.?d\.?$/, ({ before }) => /\b(?:vision|acuity|eyes?|pupils?|intentional|drug)\b/.test(before) && 'no'],
  // Counts.
  [
    /^(?:x|×|times) *\w+$/,
    ({ before, text }) =>
      !/\d *[a-z]/.test(text) &&
      (/(?:oriented|\ba ?[&+]? ?o|\baao|\d(?: *[cm]m)?)(?: +to)? *$/.test(before)
        ? 'no'
        : /ed +$/.test(before)
          ? 'yes'
          : 'unsure'),
  ],
  [
    /^an? +minute$/,
    ({ before }) =>
      /\b(?:for|in|within|lasted|lasting|than) +$/.test(before)
        ? 'yes'
        : /^$|\b(?:beats|breaths|liters|litres) +$/.test(before)
          ? 'no'
          : 'unsure',
  ],
  [/^(?:\/|per +(?:min|hour|hr|sec))/, () => 'no'],
  [
    /^(?:once|twice|\w+ +times?|\d+ *x|o\.? ?[dm]\.?|h\.? ?s\.?|tts|q\.? ?\d+|at +night|overnight|(?:with|before|after) +meals|(?:per|each) +\w+)$/,
    () => 'unsure',
  ],
  [/^a day$/, ({ before }) => /\d ?(?:mg|mcg|meq|units) $/.test(before) && 'yes'],
  [/^an? +\w+$/, ({ before }) => !/\b(?:for|in|within|over|after|lasted|lasting|than) +$/.test(before) && 'unsure'],
  [
    /^(?:\d+ ?[dhwy]|(?:hd|ppd) *\d+|(?:the +)?\w+(?:st|nd|rd|th) +day|day\b.*\d|the +\w+ +(?:after|before|following|prior +to))$/,
    ({ before }) => !/\b(?:on|by|for|in) +$/.test(before) && 'unsure',
  ],
];

export function verdictOn(whole: Surroundings): Verdict {
  const context = { ...whole, text: whole.text.replace(/^(?:about|around|approximately|~) ?(?=\d+[/-]\d+$)/, '') };
  for (const [applies, judge] of RULES) {
    const verdict = applies.test(context.text) && judge(context);
    if (verdict) return verdict;
  }
  return 'yes';
}
