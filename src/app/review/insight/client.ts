import { type Remote, wrap } from 'comlink';
import type { Document } from '../../../document/types';
import { tellError } from '../../state/store';
import { useReview } from '../review-state';
import { NO_DOCUMENT, patchOf } from './patch';
import type { Look } from './worker';

interface Request {
  document: Document;
  focus: string[];
  width: number;
}

let look: Remote<Look> | undefined;
let sent = NO_DOCUMENT;
let waiting: Request | null = null;
let isBusy = false;

/** Requests made while the worker is busy give way to the latest. */
export async function askInsight(request: Request): Promise<void> {
  waiting = request;
  if (isBusy) return;
  isBusy = true;
  look ??= wrap<Look>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  for (let next; (next = waiting);) {
    waiting = null;
    const patch = next.document === sent ? null : patchOf(sent, next.document);
    sent = next.document;
    const insight = await look(patch, next.focus, next.width).catch(tellError);
    if (insight && ((waiting as Request | null)?.document.text ?? sent.text) === sent.text)
      useReview.setState({ insight });
  }
  isBusy = false;
}
