import { group } from 'd3';
import { fragmentsOf } from '../../document/spans';
import type { Entity, Fragment, Link } from '../../document/types';
import type { Declarations, Writer } from '../format';
import { toCodePoints } from '../offsets';
import type { Outgoing } from '../outgoing';
import { DIALECT, EVENT_ARGUMENTS, EVENT_ID, SET, TYPE, UNBROKEN } from './dialect';

/** Whatever Python's `splitlines` ends a line at. */
const BREAK = String.raw`\n\r\v\f\x1c-\x1e\x85\u2028\u2029`;
const LINE = new RegExp(`[^${BREAK}]+`, 'g');
const oneLine = (text: string) => text.replace(new RegExp(`[${BREAK}\t]`, 'g'), ' ');
const oneWord = (text: string) => text.replace(/\s/g, '_');

export const bratWriter: Writer = {
  id: 'brat',
  holds: ['fragments', 'other types', 'comments', 'control characters', 'extra attributes'],
  write(note, name, declarations) {
    const [idFor, offset] = [note.namer(), toCodePoints(note.text)];
    const numbered = (item: { id: string }, prefix: string) =>
      idFor(item, (count) => `${prefix}${count + 1}`, new RegExp(`^${prefix}\\S*$`));
    const lines: string[] = [];
    const comment = (target: string, text: string | undefined) =>
      text && lines.push(`${numbered({ id: '' }, '#')}\tAnnotatorNotes ${target}\t${oneLine(text)}`);
    const targets = new Map<string, string>();
    for (const entity of [...note.standIns(), ...note.entities]) {
      const {
        [TYPE]: written,
        [EVENT_ID]: event,
        [EVENT_ARGUMENTS]: roles,
        ...attributes
      } = note.attributesOf(entity, DIALECT);
      const [id, type, parts] = [
        numbered(entity, 'T'),
        oneWord(written ?? entity.label ?? entity.type),
        lineParts(note.text, entity),
      ];
      const quote = parts.map(([start, end]) => note.text.slice(start, end)).join(' ');
      lines.push(`${id}\t${type} ${parts.map((part) => part.map(offset).join(' ')).join(';')}\t${quote}`);
      if (event) lines.push(`${event}\t${type}:${id}${roles ? ` ${roles}` : ''}`);
      targets.set(entity.id, event ?? id);
      delete attributes[UNBROKEN];
      if (parts.length > fragmentsOf(entity).length) attributes[UNBROKEN] = '';
      for (const [key, value] of Object.entries(attributes))
        lines.push(`${numbered({ id: '' }, 'A')}\t${`${key} ${event ?? id} ${oneWord(value)}`.trim()}`);
      comment(event ?? id, entity.comment);
      declarations.add(`${event ? 'events' : 'entities'} ${type}`);
      declarations.add('attributes', attributes);
    }
    for (const [set, links] of group(note.links, (link) => note.importedOf(link)?.[SET])) {
      const members = set === undefined ? null : wholeSet(links);
      if (members) lines.push(`*\t${links[0]!.type} ${members.map((id) => targets.get(id)).join(' ')}`);
      for (const link of members ? [] : links) {
        lines.push(`${numbered(link, 'R')}\t${link.type} Arg1:${targets.get(link.from)} Arg2:${targets.get(link.to)}`);
        comment(numbered(link, 'R'), link.comment);
      }
      for (const { type } of links) declarations.add(`relations ${type}`, members ? { set: '' } : {});
    }
    if (note.scheme !== 'chartline' && note.links.length > 0 && !note.isOwnFormat)
      note.lose('the name of the label scheme', 0);
    return [
      { path: `${name}.txt`, content: note.text },
      {
        path: `${name}.ann`,
        content: [...lines, ...keptLines(note, declarations)].map((line) => `${line}\n`).join(''),
      },
    ];
  },
  describe: (declarations) => [{ path: 'annotation.conf', content: configuration(declarations) }],
};

/** The span's fragments, split at line breaks, without the space around those. */
function lineParts(text: string, entity: Entity): Fragment[] {
  const parts = fragmentsOf(entity).flatMap(([start, end]) =>
    Array.from(text.slice(start, end).matchAll(LINE)).flatMap(({ 0: line, index }): Fragment[] => {
      const [from, to] = [start + index, start + index + line.length];
      const part: Fragment = [
        from > start ? to - line.trimStart().length : from,
        to < end ? from + line.trimEnd().length : to,
      ];
      return part[0] < part[1] ? [part] : [];
    }),
  );
  return parts.length > 0 ? parts : [[entity.start, entity.start]];
}

/** The members of an imported set, if each two still have their link. */
function wholeSet(links: readonly Link[]): string[] | null {
  const members = [...new Set(links.flatMap(({ from, to }) => [from, to]))];
  const isAlike = links.every(({ type, comment }) => type === links[0]!.type && !comment);
  return isAlike && links.length === (members.length * (members.length - 1)) / 2 ? members : null;
}

function keptLines({ kept }: Outgoing, declarations: Declarations): string[] {
  return kept.map(({ id, type, properties: { values, tail } }) => {
    if (/^[R*]/.test(id)) declarations.add(`relations ${type}`, id === '*' ? { set: '' } : {});
    return [id, `${type} ${values}`.trim(), ...(tail ? [tail] : [])].map((part) => oneLine(part)).join('\t');
  });
}

function configuration(declarations: Declarations): string {
  const section = (name: string) =>
    [...declarations.keys()].filter((key) => key.startsWith(`${name} `)).map((key) => key.slice(name.length + 1));
  const relations = section('relations').map((type) => {
    const kind = declarations.get(`relations ${type}`)!.has('set') ? ', <REL-TYPE>:symmetric-transitive' : '';
    return `${type}\tArg1:<ANY>, Arg2:<ANY>${kind}`;
  });
  const attributes = Array.from(declarations.get('attributes') ?? [], ([name, values]) => {
    const listed = [...values].filter(Boolean).map(oneWord).join('|');
    return `${name}\tArg:<ANY>${listed && `, Value:${listed}`}`;
  });
  const overlap = '<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>';
  return [
    '[entities]',
    ...section('entities'),
    '[relations]',
    overlap,
    ...relations,
    '[events]',
    ...section('events'),
    '[attributes]',
    ...attributes,
    '',
  ].join('\n');
}
