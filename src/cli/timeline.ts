import { writeFile } from 'node:fs/promises';
import Table from 'cli-table3';
import { Extractor } from '../extraction/extractor';
import { Interpretation } from '../reasoning/interpretation';
import { openPackFolder } from '../runtime/node';
import type { Note } from '../document/types';
import { timelineSvg } from '../timeline/drawing/svg';
import { tableRows, timelineCsv } from '../timeline/table';
import { buildTimeline, hiddenWords, type Timeline } from '../timeline/timeline';
import { dateWords } from '../timeline/when';
import { type ExtractFlags, notesIn } from './inputs';

export async function timeline(file: string, flags: ExtractFlags & { svg?: string; csv?: string }): Promise<void> {
  let only: Note | undefined;
  for await (const note of notesIn([file], flags)) {
    if (only) throw new Error(`${file} has several notes, and a timeline is drawn for one.`);
    only = note;
  }
  if (!only) return;
  const extractor = new Extractor(await openPackFolder(flags.models));
  const built = buildTimeline(new Interpretation(await extractor.extract(only, flags)));
  if (flags.svg) await writeFile(flags.svg, timelineSvg(built));
  if (flags.csv) await writeFile(flags.csv, timelineCsv(built));
  if (!flags.svg && !flags.csv) console.log(textTable(built));
}

function textTable(built: Timeline): string {
  const { admission, discharge, order, orderAssumed } = built.interpretation.times.stay;
  const table = new Table({
    head: ['When', 'Event', 'Value or dose', 'Lane', 'Status'],
    style: { head: [], border: [], compact: true },
  });
  // A note must not be able to send control codes to the terminal.
  table.push(
    ...tableRows(built).map(({ when, event, detail, lane, status }) =>
      [when, event, detail, lane, status].map((cell) => cell.replace(/\p{Cc}/gu, ' ')),
    ),
  );
  const [admitted, discharged] = [admission, discharge].map((day) => (day === null ? 'not stated' : dateWords(day)));
  return [
    `Admission: ${admitted}. Discharge: ${discharged}.`,
    orderAssumed &&
      `The note's dates could be read either way. They were read ${order.replace('-', ' ')}: --date-order changes that.`,
    table.toString(),
    `${hiddenWords(built.hidden)}. Not a medical device: check against the note.`,
  ]
    .filter(Boolean)
    .join('\n');
}
