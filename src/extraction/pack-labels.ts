/** A pack's link labels may be those of another scheme. All its other labels must be this release's. */
import { labelOf, type SchemeId, SCHEMES } from '../document/schemes';
import type { Link } from '../document/types';
import { equivalent, mirrored, translate } from '../reasoning/translate';
import { type Manifest, PackError } from '../runtime/manifest';
import { MODEL_LABELS } from './heads';

/** The schemes in which every label has an inverse, so that a pair in text order can take any of them. */
export const LEARNABLE_SCHEMES = ['chartline', 'i2b2', 'timebank-dense', 'matres'] as const satisfies SchemeId[];
export type LearnableScheme = (typeof LEARNABLE_SCHEMES)[number];

export function relationsOf(scheme: LearnableScheme): string[] {
  return [...new Set([...SCHEMES[scheme].labels.map(({ name }) => name), 'VAGUE'])];
}

export function labelsFor(scheme: LearnableScheme) {
  return { ...MODEL_LABELS, pair: { ...MODEL_LABELS.pair, relation: relationsOf(scheme) } };
}

export function schemeOfPack({ name, labels }: Manifest): LearnableScheme {
  const scheme = LEARNABLE_SCHEMES.find((id) => JSON.stringify(labelsFor(id)) === JSON.stringify(labels));
  if (!scheme) throw new PackError(`The model pack "${name}" was trained with labels that this release does not use.`);
  return scheme;
}

export function inverseOf(name: string, scheme: LearnableScheme): string {
  const orders = mirrored(labelOf({ type: name, scheme }).orders);
  return SCHEMES[scheme].labels.find((label) => equivalent(label.orders, orders))?.name ?? 'VAGUE';
}

/** The label of a link that a person decided on, from `from` to `to`. A rejected link is VAGUE. */
export function decidedLabel(link: Link, scheme: LearnableScheme): string | undefined {
  if (!link.review) return undefined;
  if (link.review === 'rejected' || link.type === 'VAGUE') return 'VAGUE';
  const translated = translate(link, scheme);
  if (!translated) return undefined;
  return translated.from === link.from ? translated.type : inverseOf(translated.type, scheme);
}
