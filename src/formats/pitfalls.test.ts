/** Inputs on which other annotation tools have gone wrong. */
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { documentOf, MARCH_STAY } from '../../tests/support/documents';
import { exported, importAll, importOne } from '../../tests/support/files';
import { newEntity } from '../document/decisions';
import { applyEdits, changeEntity } from '../document/edits';
import { type Document, FORMAT_IDS, quoteOf } from '../document/types';
import { Exporter } from './export';

const tagged = (text: string, words: string) => documentOf(text, { events: { [words]: 'PROBLEM' } });
const quotes = (document: Document) => document.entities.map((entity) => quoteOf(document, entity));
const brat = (text: string, annotations: string) => ({ 'a.txt': text, 'a.ann': annotations });
const i2b2 = (text: string, tags: string) =>
  `<Root>\n<TEXT><![CDATA[${text}]]></TEXT>\n<TAGS>\n${tags}\n</TAGS>\n</Root>`;
const XML_FORMATS = ['i2b2', 'timeml', 'xmi'] as const;

describe('offsets', () => {
  it.each(FORMAT_IDS)('survive CRLF in %s', async (format) => {
    expect((await importOne(exported(tagged('a\r\nfever', 'fever'), format).files)).entities).toMatchObject([
      { start: 3, end: 8 },
    ]);
  });

  it.each([
    ['a\r\nfever', '3 8', undefined],
    ['a\r\nfever', '2 7', 'count CRLF as one character'],
    ['a\nfever', '3 8', 'count each line end as CRLF'],
    ['\ufefffever', '0 5', undefined],
    ['\ufefffever', '1 6', 'byte order mark'],
    ['😊 fever', '2 7', undefined],
    ['😊 fever', '3 8', 'count an emoji as two'],
  ])('in %j, %s land on the quote, and a repair is reported', async (text, span, repair) => {
    const { documents, notices } = await importAll(brat(text, `\ufeffT1\tPROBLEM ${span}\tfever\r\n`));
    expect(documents.map(({ text: read, entities: [only] }) => read.slice(only!.start, only!.end))).toEqual(['fever']);
    expect(notices).toEqual(repair ? [expect.stringContaining(repair)] : []);
  });

  it('are code points in brat, i2b2 and Anafora, and UTF-16 units in XMI', () => {
    const note = tagged('😊 fever', 'fever');
    expect(exported(note, 'brat').main).toBe('T1\tPROBLEM 2 7\tfever\n');
    expect(exported(note, 'i2b2').main).toContain(
      '<EVENT id="E0" start="2" end="7" text="fever" modality="FACTUAL" polarity="POS" type="PROBLEM" />',
    );
    expect(exported(note, 'anafora').main).toContain('<span>2,7</span>');
    expect(exported(note, 'xmi').main).toMatch(/begin="3" end="8"[^]*sofaString="😊 fever"/);
  });

  it('index the text file that an Anafora export writes', () => {
    const { files, main } = exported(tagged('a\r\nfever', 'fever'), 'anafora');
    expect(files['a/a']).toBe('a\r\nfever');
    expect(main).toContain('<span>3,8</span>');
  });

  it('in an i2b2 file that Windows has saved still fit', async () => {
    const file = i2b2(
      '\nAdmitted\nwith fever & <chills> .\n',
      '<EVENT id="E0" start="15" end="31" text="fever & <chills>" modality="HYPOTHETICAL" polarity="POS" type="PROBLEM" />',
    );
    const read = await importOne({ 'a.xml': file.replaceAll('\n', '\r\n') });
    expect(quotes(read)).toEqual(['fever & <chills>']);
    expect(read.entities).toMatchObject([{ modality: 'CONDITIONAL' }]);
    expect(exported(read, 'i2b2').main).toContain('modality="HYPOTHETICAL"');
  });
});

describe('spans', () => {
  it.each([
    ['chest\r\npain', '0 5;7 11'],
    ['chest\n  pain', '0 5;8 12'],
  ])('over a line break in %j are split for brat', (text, offsets) => {
    expect(exported(tagged(text, text), 'brat').main.split('\n')[0]).toBe(`T1\tPROBLEM ${offsets}\tchest pain`);
  });

  it('merge fragments that overlap', async () => {
    const [entity] = (await importOne(brat('chest pain', 'T1\tPROBLEM 0 10;6 10\tchest pain pain'))).entities;
    expect([entity!.start, entity!.end, entity!.fragments]).toEqual([0, 10, undefined]);
  });

  it('keep three fragments, and say where a format cannot', async () => {
    const read = await importOne(brat('left leg arm pain', 'T1\tPROBLEM 0 4;9 12;13 17\tleft arm pain'));
    expect(quotes(read)).toEqual(['left arm pain']);
    for (const format of ['i2b2', 'timeml'] as const)
      expect(exported(read, format).lost).toContain('gaps in discontinuous spans (1)');
  });

  it('that cross are named by TimeML, and leave no link dangling', async () => {
    const { files, lost } = exported(
      documentOf('3 days of pain', {
        events: { 'days of pain': 'PROBLEM' },
        links: [['days of pain', 'OVERLAP', '3 days']],
      }),
      'timeml',
    );
    expect(lost).toContain('“days of pain” at 2, which crosses another span');
    expect(await importOne(files)).toMatchObject({ entities: [{ start: 0, end: 6 }], links: [] });
  });

  it.each(FORMAT_IDS)('take their links with them when deleted, in %s', async (format) => {
    const note = documentOf('fever, CT', {
      events: { fever: 'PROBLEM', CT: 'TEST' },
      links: [['fever', 'BEFORE', 'CT']],
    });
    const read = await importOne(
      exported(applyEdits(note, [changeEntity(note.entities[0]!, { review: 'rejected' })]), format).files,
    );
    expect(exported(read, 'brat').main).toBe('T1\tTEST 7 9\tCT\n');
  });

  it.each(FORMAT_IDS)('may be a time with no value, in %s', async (format) => {
    const note = { ...documentOf('whenever'), entities: [newEntity({ start: 0, end: 8 }, 'DATE')] };
    expect((await importOne(exported(note, format).files)).entities).toMatchObject([{ tag: 'TIMEX3', value: '' }]);
  });
});

describe('XML', () => {
  it.each(XML_FORMATS)('%s has a space for a form feed, and says so', async (format) => {
    const { files, lost } = exported(tagged('p1\fpain', 'pain'), format);
    expect(await importOne(files)).toMatchObject({ text: 'p1 pain', entities: [{ start: 3, end: 7 }] });
    expect(lost).toContain('control characters');
  });

  it('escapes line ends and tabs in an attribute', () => {
    expect(exported(tagged('a\n\tb', 'b'), 'xmi').main).toContain('sofaString="a&#10;&#9;b"');
  });

  it('uses only TimeML’s own values', () => {
    const text = 'In early March 2019 she took aspirin twice daily.';
    const { main, lost } = exported(
      documentOf(text, { events: { aspirin: 'TREATMENT' }, links: [['aspirin', 'OVERLAP', 'twice daily']] }),
      'timeml',
    );
    expect(main).toMatch(/type="DATE" value="2019-03" mod="START"/);
    expect(main).toMatch(/type="SET" value="PT12H"/);
    expect(main).toMatch(/class="OCCURRENCE"[^]*relType="SIMULTANEOUS"/);
    expect(lost).toContain('the exact sense of OVERLAP');
  });

  it('expands no entity, and refuses deep nesting', async () => {
    const { errors } = await importAll({
      'entity.tml': '<!DOCTYPE TimeML [<!ENTITY x "expanded">]>\n<TimeML><TEXT>&x;</TEXT></TimeML>',
      'deep.tml': `<TimeML>${'<a>'.repeat(50_000)}${'</a>'.repeat(50_000)}</TimeML>`,
    });
    expect(errors).toEqual([
      expect.stringMatching(/^entity.tml: line 2.*isn't defined/),
      expect.stringMatching(/^deep.tml: .*limit of 100 levels/),
    ]);
  });

  it('keeps an unfinished Anafora link', async () => {
    const { files, main } = exported(
      documentOf('fever, CT', { events: { fever: 'PROBLEM', CT: 'TEST' }, links: [['fever', 'BEFORE', 'CT']] }),
      'anafora',
    );
    const { documents, notices } = await importAll({
      'a/a': files['a/a']!,
      'a/a.xml': main.replace(/<Target>.*<\/Target>/, '<Target/>'),
    });
    expect(notices.join()).toContain('is unfinished');
    expect(exported(documents[0]!, 'anafora').main).toContain('<Type>BEFORE</Type>\n<Target></Target>');
  });
});

describe('labels', () => {
  const illness = (zones: Parameters<typeof documentOf>[1] & object, from = 'diabetes', to = 'ADMISSION') =>
    documentOf('She has diabetes. A CT was done.', { ...MARCH_STAY, ...zones, links: [[from, 'OVERLAP', to]] });
  const chronic = {
    events: {
      diabetes: ['PROBLEM', { zones: ['BEFORE_ADMISSION', 'AFTER_DISCHARGE'] }],
      CT: ['TEST', { zones: ['ADMISSION_DAY'] }],
    },
  } as Parameters<typeof illness>[0];

  it('make an illness that began earlier and goes on i2b2’s merged BEFORE', () => {
    expect(exported(illness(chronic), 'i2b2').main).toContain(
      'fromText="diabetes" toID="Admission" toText="Admission" type="BEFORE"',
    );
    expect(exported(illness(chronic, 'CT', 'diabetes'), 'i2b2').main).toContain(
      'fromText="diabetes" toID="E1" toText="CT" type="BEFORE"',
    );
    expect(exported(illness(chronic), 'i2b2', 'i2b2-unmerged').main).toContain('type="BEFORE_OVERLAP"');
    expect(exported(illness(chronic, 'CT'), 'i2b2').main).toContain('type="OVERLAP"');
  });

  it('go by a line’s placement too', async () => {
    const read = await importOne(exported(illness(chronic), 'jsonl').files);
    expect(exported(read, 'i2b2').main).toContain('type="BEFORE"');
  });

  it('stay as they were imported', async () => {
    const events = ['0 1 a', '2 3 b'].map((span, index) =>
      span.replace(/(\d) (\d) (\w)/, `<EVENT id="E${index}" start="$1" end="$2" text="$3" type="TEST" />`),
    );
    const read = await importOne({
      'a.xml': i2b2('a b', `${events.join('\n')}\n<TLINK id="TL0" fromID="E0" toID="E1" type="ENDED_BY" />`),
    });
    expect(JSON.parse(exported(read, 'jsonl').main).links).toMatchObject([
      { type: 'ENDED_BY', scheme: 'i2b2-unmerged' },
    ]);
    expect(exported(read, 'i2b2').main).toContain('type="ENDED_BY"');
    expect(exported(read, 'i2b2', 'i2b2').main).toContain('type="BEFORE"');
    expect(exported(read, 'anafora').main).toContain('<Type>ENDS-ON</Type>');
  });

  it('come from brat’s sets and events, beside other types and relations', async () => {
    const annotations =
      'T1\tSign_symptom 0 1\ta\nE1\tSign_symptom:T1\nT2\tDate 2 3\tb\nE2\tDate:T2\nT3\tMedication 4 5\tc\nE3\tMedication:T3\nT4\tAge 6 7\td\nA1\tPOLARITY E1 NEG\n*\tOVERLAP E1 E2 E3\nR1\tMODIFY Arg1:T4 Arg2:E1\n';
    const read = await importOne(brat('a b c d', annotations));
    expect(read.links.map(({ from, to }) => from + to)).toEqual(['T1T2', 'T1T3', 'T2T3']);
    expect(JSON.parse(exported(read, 'jsonl').main).entities).toMatchObject([
      { type: 'Sign_symptom', nearestType: 'PROBLEM', polarity: 'NEG' },
      { tag: 'TIMEX3' },
      { type: 'Medication' },
      { tag: 'OTHER', type: 'Age' },
    ]);
    expect(exported(read, 'brat').main.split('\n').sort()).toEqual(annotations.split('\n').sort());
  });
});

describe('files', () => {
  it('that are damaged are named with the place and the cause, and the others import', async () => {
    const { ids, errors } = await importAll({
      ...brat('fever', 'T1\tPROBLEM 0 5\tfever\nR1\tBEFORE Arg1:T1 Arg2:T9\n'),
      'b.xml': '<TimeML>\n<TEXT>secret words</TimeML>',
      'c.ann': '',
      'd.xml': i2b2('fever', '<EVENT id="E0" start="0" end="50" text="fever" />'),
      'e.jsonl':
        '{"id":"good","text":"fever"}\n{"id":"bad","text":"fever","entities":[{"id":"E0","type":"TEST","start":"x","end":2}]}',
      'f.txt': 'cough',
    });
    expect(ids).toEqual(['good', 'f']);
    expect(errors).toEqual([
      'a.ann: line 2: It points at "Arg2:T9", which is not in the file.',
      'b.xml: line 2, column 19: The XML is damaged. Missing end tag for element TEXT.',
      'c.ann: Its text, c.txt, is not beside it.',
      'd.xml: line 4: E0 ends at 50, past the end of the text.',
      expect.stringMatching(/^e.jsonl, line 2: "entities\[0\].start": .*expected number/),
    ]);
  });

  it('in a zip are paired, and a Mac’s hidden ones passed over', async () => {
    const entries = {
      'set/a.txt': 'fever',
      'set/a.ann': 'T1\tPROBLEM 0 5\tfever',
      '__MACOSX/set/._a.txt': '\0',
      'set/.DS_Store': '\0',
      'set/annotation.conf': '',
    };
    const read = await importOne({
      'set.zip': zipSync(Object.fromEntries(Object.entries(entries).map(([name, text]) => [name, strToU8(text)]))),
    });
    expect(quotes(read)).toEqual(['fever']);
  });

  it('get names that stay in the folder and apart', () => {
    const exporter = new Exporter('i2b2');
    const paths = ['../up', 'Same', 'same'].map((id) => exporter.add({ id, document: documentOf('a') }).files[0]!.path);
    expect(paths).toEqual(['_._up.xml', 'Same.xml', 'same-2.xml']);
  });

  it('for spreadsheets keep formulas as text', () => {
    const note = documentOf('=1+1 @SUM', {
      events: { '=1+1': 'TEST', '@SUM': 'TEST' },
      links: [['=1+1', 'BEFORE', '@SUM', { comment: '-2\n+3' }]],
    });
    expect(exported(note, 'csv').main.split('\r\n')[1]).toBe(
      `a,L0,"'=1+1","'=1+1",TEST,0,4,BEFORE,"'@SUM","'@SUM",TEST,5,9,chartline,suggested,,,0.9,"'-2\n+3"`,
    );
  });
});
