import { Declarations } from '../format';
import { block, field, xmlFile } from '../xml';
import { CUSTOM, slotType, TEMPORAL_SLOTS } from './dialect';

const BUILT_IN = ['sofa', 'begin', 'end'];

/** Declares each type and feature that an export uses, and E3C's two temporal layers in any case. */
export function typeSystem(written: Declarations): string {
  const types = new Declarations(written);
  for (const [layer, feature] of Object.entries(TEMPORAL_SLOTS)) {
    types.add(`${CUSTOM}.${layer}`, { sofa: '', [feature]: '' });
    types.add(slotType(layer, feature), { role: '', target: '' });
  }
  const descriptions = [...types]
    .filter(([type]) => !type.startsWith('uima.'))
    .map(([type, features]) => {
      const isDocument = type.endsWith('.DocumentMetaData');
      const own = [...features].filter(([name]) => !BUILT_IN.includes(name) && !(isDocument && name === 'language'));
      const described = own.map(([name, values]) => {
        const slot = slotType(type.slice(CUSTOM.length + 1), name);
        const range = types.has(slot)
          ? [
              field('rangeTypeName', 'uima.cas.FSArray'),
              field('elementType', slot),
              field('multipleReferencesAllowed', 'false'),
            ]
          : [field('rangeTypeName', rangeOf(type, name, [...values]))];
        return block('featureDescription', [field('name', name), field('description', ''), ...range]);
      });
      const parent = isDocument
        ? 'uima.tcas.DocumentAnnotation'
        : features.has('sofa')
          ? 'uima.tcas.Annotation'
          : 'uima.cas.TOP';
      return block('typeDescription', [
        field('name', type),
        field('description', ''),
        field('supertypeName', parent),
        block('features', described),
      ]);
    });
  return xmlFile(
    block('typeSystemDescription', [block('types', descriptions)], {
      xmlns: 'http://uima.apache.org/resourceSpecifier',
    }),
  );
}

function rangeOf(type: string, feature: string, values: string[]): string {
  if (feature === 'target' && type.endsWith('Link')) return 'uima.tcas.Annotation';
  if (feature === 'order') return 'uima.cas.Integer';
  return values.every((value) => value === 'true' || value === 'false') ? 'uima.cas.Boolean' : 'uima.cas.String';
}
