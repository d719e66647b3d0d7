import type { SchemeId } from '../document/schemes';
import type { Document, FormatId } from '../document/types';
import type { Outgoing } from './outgoing';

export interface TextFile {
  path: string;
  content: string;
}

/** What an import read, and what the user should know about it. */
export interface Imported {
  document: Document;
  notices: string[];
}

/** For each type that was written, the values that each of its attributes had. */
export class Declarations extends Map<string, Map<string, Set<string>>> {
  add(type: string, properties: Record<string, string | undefined> = {}): void {
    const known = this.get(type) ?? new Map<string, Set<string>>();
    this.set(type, known);
    for (const [name, value] of Object.entries(properties)) {
      if (value !== undefined) known.set(name, (known.get(name) ?? new Set<string>()).add(value));
    }
  }
}

export interface Writer {
  id: FormatId;
  /** The schemes whose labels it holds, the usual one first. Without any, it holds them all. */
  schemes?: SchemeId[];
  holds: ('fragments' | 'other types' | 'comments' | 'dates' | 'control characters' | 'extra attributes')[];
  write(note: Outgoing, name: string, declarations: Declarations): TextFile[];
  /** The files that describe a whole export to the other tool. */
  describe?(declarations: Declarations): TextFile[];
}
