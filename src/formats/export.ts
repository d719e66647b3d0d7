import type { SchemeId } from '../document/schemes';
import type { FormatId, NamedDocument } from '../document/types';
import { Interpretation } from '../reasoning/interpretation';
import { anaforaWriter } from './anafora';
import { bratWriter } from './brat/write';
import { Declarations, type TextFile, type Writer } from './format';
import { i2b2Writer } from './i2b2';
import { documentLine } from './jsonl/write';
import { linkRows, linksCsv } from './links-csv';
import { Outgoing } from './outgoing';
import { timemlWriter } from './timeml/write';
import { xmiWriter } from './xmi/write';

export type ExportFormat = FormatId | 'csv';

export const FORMAT_NAMES: Record<ExportFormat, string> = {
  jsonl: 'JSON Lines',
  i2b2: 'i2b2 2012 XML',
  timeml: 'TimeML',
  brat: 'brat',
  anafora: 'Anafora',
  xmi: 'UIMA XMI',
  csv: 'Links as CSV',
};

export const WRITERS: Partial<Record<ExportFormat, Writer>> = {
  i2b2: i2b2Writer,
  timeml: timemlWriter,
  brat: bratWriter,
  anafora: anaforaWriter,
  xmi: xmiWriter,
};

const LONGEST_NAME = 100;

/** Writes notes one at a time, and then the files that belong to them all. */
export class Exporter {
  private readonly writer: Writer | undefined;
  private readonly declarations = new Declarations();
  private readonly names = new Set(['typesystem']);
  private readonly lines: string[] = [];
  private readonly rows: ReturnType<typeof linkRows> = [];

  constructor(
    private readonly format: ExportFormat,
    private readonly scheme?: SchemeId,
  ) {
    this.writer = WRITERS[format];
    const held = this.writer ? this.writer.schemes : [];
    if (scheme && held && !held.includes(scheme))
      throw new Error(
        `${FORMAT_NAMES[format]} ${held.length > 0 ? `holds only the schemes ${held.join(', ')}` : 'keeps each label as it is'}.`,
      );
  }

  /** `lost` lists what the format could not hold. */
  add({ id, document }: NamedDocument): { files: TextFile[]; lost: string[] } {
    const interpretation = new Interpretation(document);
    if (this.format === 'jsonl') this.lines.push(`${documentLine(id, interpretation)}\n`);
    if (this.format === 'csv') for (const row of linkRows(id, interpretation)) this.rows.push(row);
    if (!this.writer) return { files: [], lost: [] };
    const note = new Outgoing(interpretation, this.writer, this.scheme);
    const name = this.fileName(id);
    if (name !== id) note.lose(`the note’s name, written as ${name}`, 0);
    return { files: this.writer.write(note, name, this.declarations), lost: note.notices };
  }

  finish(): TextFile[] {
    if (this.format === 'jsonl') return [{ path: 'notes.jsonl', content: this.lines.join('') }];
    if (this.format === 'csv') return [{ path: 'links.csv', content: linksCsv(this.rows) }];
    return this.writer?.describe?.(this.declarations) ?? [];
  }

  /** One that stays in the folder on any system, and that no other note has, whatever the letter case. */
  private fileName(id: string): string {
    const safe =
      [...id]
        .slice(0, LONGEST_NAME)
        .join('')
        .replace(/[\p{Cc}/\\:*?"<>|]|^\.|[. ]$/gu, '_') || 'note';
    let name = safe;
    for (let copy = 2; this.names.has(name.toLowerCase()); copy++) name = `${safe}-${copy}`;
    this.names.add(name.toLowerCase());
    return name;
  }
}
