import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import type { Properties } from '../document/types';
import { xmlSafe } from '../text/xml-safe';

const DEEPEST_XML = 100;
const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" ?>';

/** A parsed file. The parser reads no DTD, so it expands no entity and opens no other file. */
export class Xml {
  readonly root: XmlElement;

  constructor(private readonly source: string) {
    const tooDeep = `The XML is nested more than the limit of ${DEEPEST_XML} levels deep.`;
    try {
      this.root = parseXml(source, { includeOffsets: true }).root!;
    } catch (cause) {
      if (!(cause instanceof XmlError)) throw new Error(tooDeep, { cause });
      // The rest of the parser's message quotes the note.
      const reason = cause.message.split(' (line ')[0]!;
      throw new Error(`line ${cause.line}, column ${cause.column}: The XML is damaged. ${reason}.`, { cause });
    }
    for (let [level, depth] = [[this.root], 1]; level.length > 0; level = level.flatMap((node) => childrenOf(node))) {
      if (depth++ > DEEPEST_XML) throw new Error(tooDeep);
    }
  }

  /** Called only for a message, since it counts lines. */
  placeOf(element: XmlElement): () => string {
    return () => `line ${this.source.slice(0, element.start).split('\n').length}`;
  }
}

export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(parent, name)[0];
}

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escaped = (character: string) => ESCAPES[character] ?? `&#${character.charCodeAt(0)};`;

/** A parser would turn a bare CR into LF. */
export function xmlText(text: string): string {
  return xmlSafe(text).replace(/[&<>\r]/g, escaped);
}

/** `content` is markup. Written by hand because the i2b2 scorer reads lines with regular expressions. */
export function element(name: string, attributes: Partial<Properties> = {}, content?: string): string {
  if (!/^[\p{L}_][\p{L}\p{N}_.:-]*$/u.test(name)) throw new Error(`"${name}" cannot be the name of an XML element.`);
  const written = Object.entries(attributes).flatMap(([key, value]) => {
    if (!/^[\p{L}_][\p{L}\p{N}_.:-]*$/u.test(key)) throw new Error(`"${key}" cannot be the name of an XML attribute.`);
    return value === undefined ? [] : ` ${key}="${xmlSafe(value).replace(/[&<>"\t\n\r]/g, escaped)}"`;
  });
  return `<${name}${written.join('')}${content === undefined ? ' />' : `>${content}</${name}>`}`;
}

/** An element with each child on a line of its own. */
export function block(name: string, children: readonly string[], attributes: Partial<Properties> = {}): string {
  return element(name, attributes, ['', ...children, ''].join('\n'));
}

export function field(name: string, text: string): string {
  return element(name, {}, xmlText(text));
}

export function xmlFile(root: string): string {
  return `${XML_DECLARATION}\n${root}\n`;
}
