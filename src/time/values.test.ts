import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { documentOf, type Given, MARCH_STAY } from '../../tests/support/documents';
import { findStay, stayDatesOf } from './stay';
import { readTimes } from './values';

/** Each value, followed by its modifier if it has one. */
const values = (text: string, given: Given = MARCH_STAY) =>
  [...readTimes(documentOf(text, given)).readings.values()].map(({ value, mod }) =>
    mod === 'NA' ? value : `${value} ${mod}`,
  );
const stayOf = (text: string, given: Given = {}) => findStay(documentOf(text, given));

describe('values', () => {
  it.each([
    ['Seen on 19-Nov-12 at 4:49 PM.', ['2012-11-19T16:49']],
    ['Seen on the 3rd of May, 2018 and 2018-05-04.', ['2018-05-03', '2018-05-04']],
    ['Date of birth: 10/12/47', ['1947-10-12']],
    ['A stent in 2019, and again in early March 2020.', ['2019', '2020-03 START']],
    ['On hospital day 3 she walked, and two days later ran.', ['2021-03-06', '2021-03-08']],
    ['Cough began the Saturday before admission.', ['2021-02-27']],
    ['He quit two years ago.', ['2019']],
    ['She will be seen in 6 weeks.', ['2021-04-21']],
    ['It cleared in 3 days.', ['P3D']],
    ['Rest for two weeks after surgery.', ['P2W']],
    ['For 1.5 years, then 2 1/2 hours, then 15.5 minutes.', ['P1.5Y', 'PT2.5H', 'PT15.5M']],
    ['For about 5 years or so.', ['P5Y APPROX']],
    ['For 2-3 weeks, and several days.', ['P2.5W APPROX', 'PXD']],
    ['Aspirin 81 mg a day, Keflex q.i.d., B12 three times a week.', ['RP1D', 'RPT6H', 'R3P1W']],
    ['Seen on 2/30/2021.', [null]],
    ['Treated March 5-7, and on hospital days 2 and 3.', ['2021-03-05', '2021-03-07', '2021-03-05', '2021-03-06']],
    ['He underwent EVAR on 3/5. On POD 2 he walked.', ['2021-03-05', '2021-03-07']],
    ['For a quarter of an hour, then one hundred twenty minutes, then 30+ years.', ['PT15M', 'PT120M', 'P30Y MORE']],
    ['Pain began the night before admission.', ['2021-03-03TNI']],
    ['Rigors night before admission.', ['2021-03-03TNI']],
    ['Drained on 3/5. Same evening she bled.', ['2021-03-05', '2021-03-05TEV']],
    ['Drained on 3/5. Same day she bled.', ['2021-03-05', '2021-03-05']],
    ['On the second night he fell.', ['2021-03-05TNI']],
    ['Groups three evenings a week, exercises every waking hour.', ['R3P1W', 'RPT1H']],
    ['Worse in recent months.', ['PXM']],
    ['Endoscopy is advised in two weeks.', ['2021-03-24']],
    ['Tylenol q4-6h, metformin twice-daily.', ['RPT5H APPROX', 'RPT12H']],
  ])('%s', (text, expected) => expect(values(text)).toEqual(expected));

  it.each([
    'Pain 5/10, strength 4/5, 2000 mg.',
    'She may shower.',
    'Call 555-0142, extension 2019',
    'BP 120/80. A 2/6 murmur.',
    'A 68-year-old, oriented x3.',
  ])('finds no time in "%s"', (text) => expect(values(text)).toEqual([]));

  it('counts POD 2 from the latest operation, not from admission or an old one', () => {
    const text =
      'Past history: Appendectomy on 1/2/2001.\n\nCourse: Colectomy on 3/5. On POD 1 he ate. Washout was done on 3/7. On POD 2 he walked.';
    expect(values(text)).toEqual(['2001-01-02', '2021-03-05', '2021-03-06', '2021-03-07', '2021-03-09']);
  });

  it('takes a missing year or century from the stay', () => {
    expect(values('Febrile on 12/30, well on 1/2.', { admission: null, discharge: '2020-01-06' })).toEqual([
      '2019-12-30',
      '2020-01-02',
    ]);
    expect(values('Dialysed on 2/29.', { admission: '2024-02-26', discharge: '2024-03-05' })).toEqual(['2024-02-29']);
    expect(values('Seen on 3/24/27.', { admission: '2027-03-20', discharge: null })).toEqual(['2027-03-24']);
  });

  it('leaves unknown what the text does not give', () => {
    expect(values('Seen on 3/5, on hospital day 2, and two weeks ago.', {})).toEqual([null, null, null]);
  });

  it('reads through a no-break space, a hard wrap and capitals', () => {
    const text = 'She was given a unit of blood and was then watched closely until March 7, 2021 at 3 pm.';
    for (const saved of [text.replaceAll(' ', '\u00a0'), text.replace('March ', 'March\r\n'), text.toUpperCase()])
      expect(values(saved)).toEqual(['2021-03-07T15:00']);
  });

  it('never throws, whatever the words', () => {
    const word = fc.constantFrom(
      ...'on in for the 0 1 3/4 99 999 years days ago later after POD HD2 may March 2019 of q . , : - / x noon night surgery next last Monday'.split(
        ' ',
      ),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 25, size: 'max' }), (words) =>
        values(words.join(' ')).every((value) => !value?.includes('NaN')),
      ),
      { numRuns: 300 },
    );
  });
});

describe('the clock and time zone', () => {
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });

  it.each([
    ['1999-12-31T23:59Z', 'Pacific/Kiritimati'],
    ['2071-06-01T00:01Z', 'America/Adak'],
  ])('change nothing at %s in %s', (now, zone) => {
    vi.useFakeTimers({ now: new Date(now) });
    vi.stubEnv('TZ', zone);
    expect(values('Seen on 1/2/50. Fell last Monday. Will return tomorrow.')).toEqual([
      '1950-01-02',
      '2021-03-01',
      '2021-03-11',
    ]);
    expect(values('Seen on 1/2/30 and today.', {})).toEqual(['2030-01-02', null]);
  });
});

describe('the stay', () => {
  it.each([
    'Admission Date: 03/14/2019\nDischarge Date: 03/19/2019',
    'ADMISSION DATE :\r\n03-14-19\r\nDISCHARGE DATE :\r\n03-19-19',
    'Adm: 14th March 2019   Dis: 19th March 2019',
    'Dates of stay: 3/14/19 - 3/19/19',
    'She was previously admitted on 1/2/2018. She was admitted on 3/14/2019 and was discharged home on 3/19.',
    'Admission Date: 2019-03-14 14:54\nDischarge Date: 2019-03-19',
  ])('is found in %j', (text) =>
    expect(stayDatesOf(stayOf(text))).toEqual({ admission: '2019-03-14', discharge: '2019-03-19' }),
  );

  it('reads the fields "date in" and "date out"', () => {
    expect(stayDatesOf(stayOf('DATE IN: 02/05/2007.  DATE OUT: 02/07/2007.'))).toEqual({
      admission: '2007-02-05',
      discharge: '2007-02-07',
    });
  });

  it('gives way to a date that a person gave or withdrew', () => {
    const text = 'Admitted: 3/14/2019\nOn hospital day 2 she walked.';
    expect(values(text, { admission: '2020-01-01' }).at(-1)).toBe('2020-01-02');
    expect(findStay({ text, admission: null, discharge: null, unknown: ['admission'] }).admission).toBeNull();
  });

  it('says when the date order is a guess, and lets it be switched', () => {
    expect(stayOf('CT on 03/04/21.')).toMatchObject({ order: 'month-first', orderAssumed: true });
    expect(values('CT on 03/04/21.', { dateOrder: 'day-first' })).toEqual(['2021-04-03']);
  });

  it.each(['CT on 03/04/21, MRI on 23/04/21.', 'Admitted: 03/04/21\nDischarged: 09/04/21'])(
    'sees that %j is day-first',
    (text) => {
      expect(stayOf(text)).toMatchObject({ order: 'day-first', orderAssumed: false });
      expect(values(text, {})[0]).toBe('2021-04-03');
    },
  );
});
