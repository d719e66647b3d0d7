/** Maps a link to another scheme through starts and ends. */
import { cross, range } from 'd3';
import { type Labelling, schemeField } from '../document/decisions';
import {
  type Endpoint,
  I2B2_MERGE,
  type Label,
  labelOf,
  type Order,
  type SchemeId,
  SCHEMES,
} from '../document/schemes';

export interface Translation extends Labelling {
  /** `wider` is true but says less. `nearest` is a guess, since no label is known to be true. */
  fit: 'exact' | 'wider' | 'nearest';
}

/** What is known of a pair beside its link. */
export interface Knowledge {
  orders: Order[];
  /** Which ends are events. A date does not "begin before" what it holds. */
  events: [from: boolean, to: boolean];
}

/** Every way in which two stretches can lie, except end to start, which annotators do not tell from a gap. */
const ARRANGEMENTS: Record<Endpoint, number>[] = cross(cross(range(4), range(4)), cross(range(4), range(4)))
  .map(([[s, e], [S, E]]) => ({ s, e, S, E }))
  .filter(({ s, e, S, E }) => s < e && S < E && e !== S && E !== s);

const OTHER_SIDE = { s: 'S', e: 'E', S: 's', E: 'e' } as const;

export function mirrored(orders: readonly Order[]): Order[] {
  return orders.map(({ early, late, strict }) => ({ early: OTHER_SIDE[early], late: OTHER_SIDE[late], strict }));
}

export function arrangementsOf(orders: readonly Order[]): Record<Endpoint, number>[] {
  return ARRANGEMENTS.filter((at) => orders.every(({ early, late, strict }) => at[early] + Number(strict) <= at[late]));
}

function entails(known: readonly Order[], claimed: readonly Order[]): boolean {
  return arrangementsOf(known).length === arrangementsOf([...known, ...claimed]).length;
}

export function equivalent(a: readonly Order[], b: readonly Order[]): boolean {
  return entails(a, b) && entails(b, a);
}

/** Null when the scheme has nothing for it, as for VAGUE in a scheme that leaves such pairs unlinked. */
export function translate(link: Labelling, scheme: SchemeId, knowledge?: Knowledge): Translation | null {
  const { from, to, type } = link;
  const as = (name: string, turned: boolean, fit: Translation['fit']): Translation => ({
    from: turned ? to : from,
    to: turned ? from : to,
    type: name,
    scheme: schemeField(scheme),
    fit,
  });
  if ((link.scheme ?? 'chartline') === scheme) return as(type, false, 'exact');
  if (link.scheme === 'i2b2-unmerged' && scheme === 'i2b2')
    return as(I2B2_MERGE[type] ?? type, false, type in I2B2_MERGE ? 'wider' : 'exact');

  const { labels, overlap, prefersFiner } = SCHEMES[scheme];
  const { orders: stated, coarse } = labelOf(link);
  const readings = (label: Label, turned: boolean) => ({
    label,
    turned,
    orders: turned ? mirrored(label.orders) : label.orders,
  });
  const straightFirst = [false, true].flatMap((turned) => labels.map((label) => readings(label, turned)));
  const joint = [...stated, ...(knowledge?.orders ?? [])];
  const known = arrangementsOf(joint).length > 0 && coarse !== 'VAGUE' ? joint : stated;
  const same = straightFirst.filter(({ orders }) => equivalent(orders, stated));
  const exact = same.find(({ label, turned }) => label.name === type && !turned) ?? same[0];
  const entailed = straightFirst.filter(({ orders }) => entails(known, orders));
  const finer = (exact?.label.name ?? overlap) === overlap && prefersFiner && coarse === 'OVERLAP';
  const isSubject = (turned: boolean) => knowledge?.events[Number(turned)] ?? false;
  const chosen = finer
    ? (labels
        .flatMap((label) => entailed.filter((reading) => reading.label === label))
        .find(({ label, turned }) => label.name === overlap || isSubject(turned)) ?? exact)
    : (exact ?? entailed[0]);
  if (chosen) return as(chosen.label.name, chosen.turned, entails(chosen.orders, stated) ? 'exact' : 'wider');
  if (coarse === 'VAGUE') return null;
  if (coarse === 'OVERLAP') return as(overlap, false, 'nearest');
  return labels.some(({ name }) => name === coarse) ? as(coarse, false, 'nearest') : as('BEFORE', true, 'nearest');
}
