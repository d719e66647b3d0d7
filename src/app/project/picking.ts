/** Gets files from the user: by a dialog, or by a drop. */
import { fromEvent } from 'file-selector';
import type { SourceFile } from '../../formats/import';

function sourceOf(file: File, path: string): SourceFile {
  const relative = path.replace(/^\.?\//, '');
  return {
    path: relative,
    size: file.size,
    bytes: async () => new Uint8Array(await file.arrayBuffer()),
    isIncidental: relative.includes('/'),
  };
}

/** Resolves with none if the dialog is cancelled. */
export function pickFiles(what: 'files' | 'folder'): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: what === 'folder',
  });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

export async function pickSources(what: 'files' | 'folder'): Promise<SourceFile[]> {
  return (await pickFiles(what)).map((file) => sourceOf(file, file.webkitRelativePath || file.name));
}

export async function droppedSources(event: DragEvent): Promise<SourceFile[]> {
  const files = (await fromEvent(event)).filter((item) => item instanceof File);
  return files.map((file) => sourceOf(file, file.relativePath ?? file.name));
}
