import { tellError } from '../state/store';

type Exchange = typeof import('./exchange');

export function withExchange(work: (exchange: Exchange) => Promise<void>): void {
  import('./exchange').then(work).catch(tellError);
}
