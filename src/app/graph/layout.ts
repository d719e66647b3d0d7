import { group, linkHorizontal, max } from 'd3';
import { type Zone, ZONES } from '../../document/labels';
import { labelOf } from '../../document/schemes';
import type { Entity, Link } from '../../document/types';

export const NODE_WIDTH = 138;
export const NODE_HEIGHT = 21;
export const COLUMN_WIDTH = 200;
const ROW_HEIGHT = 30;
const TOP = 12;

export interface PlacedNode {
  entity: Entity;
  /** The left edge, and the vertical middle. */
  x: number;
  y: number;
}

export interface GraphLayout {
  zones: Zone[];
  nodes: PlacedNode[];
  edges: { link: Link; setAside: boolean; path: string }[];
  width: number;
  height: number;
}

/** A column for each part of the stay, left to right. Within a column, earlier entities stand above later ones. */
export function layOut(
  entities: readonly Entity[],
  links: readonly Link[],
  setAside: ReadonlySet<string>,
  zoneOf: (entity: Entity) => Zone,
): GraphLayout {
  const kept = links.filter(({ id }) => !setAside.has(id));
  const byZone = group(entities, zoneOf);
  const zones = ZONES.filter((zone) => byZone.has(zone));
  const nodes = zones.flatMap((zone, column) =>
    earlierFirst(byZone.get(zone)!, kept).map((entity, row) => ({
      entity,
      x: column * COLUMN_WIDTH + (COLUMN_WIDTH - NODE_WIDTH) / 2,
      y: TOP + (row + 0.5) * ROW_HEIGHT,
    })),
  );
  const byId = new Map(nodes.map((node) => [node.entity.id, node]));
  const edges = links.map((link) => {
    const [earlier, later] = inTimeOrder(link).map((id) => byId.get(id)!);
    return { link, setAside: setAside.has(link.id), path: edgePath(earlier!, later!, !isOrdered(link)) };
  });
  return {
    zones,
    nodes,
    edges,
    width: zones.length * COLUMN_WIDTH,
    height: (max(nodes, ({ y }) => y) ?? 0) + ROW_HEIGHT,
  };
}

export function isOrdered(link: Link): boolean {
  return ['BEFORE', 'AFTER'].includes(labelOf(link).coarse);
}

function inTimeOrder(link: Link): [string, string] {
  return labelOf(link).coarse === 'AFTER' ? [link.to, link.from] : [link.from, link.to];
}

/** Text order, except that whatever a link puts earlier is pulled up in front. */
function earlierFirst(entities: readonly Entity[], links: readonly Link[]): Entity[] {
  const waiting = new Map(entities.map((entity) => [entity.id, entity]));
  const orders = group(links.filter(isOrdered).map(inTimeOrder), ([, later]) => later);
  const ordered: Entity[] = [];
  const place = (id: string) => {
    const entity = waiting.get(id);
    if (!entity) return;
    waiting.delete(id);
    for (const [earlier] of orders.get(id) ?? []) place(earlier);
    ordered.push(entity);
  };
  for (const { id } of entities) place(id);
  return ordered;
}

/** Within a column, overlaps arc on the left and arrows on the right. */
function edgePath(source: PlacedNode, target: PlacedNode, isOverlap: boolean): string {
  if (source.x === target.x) {
    const x = source.x + (isOverlap ? 0 : NODE_WIDTH);
    const bulge = Math.min(38, 10 + Math.abs(target.y - source.y) / 7) * (isOverlap ? -1 : 1);
    const inset = Math.sign(target.y - source.y) * 3;
    return `M${x},${source.y + inset}C${x + bulge},${source.y + inset} ${x + bulge},${target.y - inset} ${x},${target.y - inset}`;
  }
  const side = (node: PlacedNode, other: PlacedNode): [number, number] => [
    node.x + (node.x < other.x ? NODE_WIDTH : 0),
    node.y,
  ];
  return linkHorizontal()({ source: side(source, target), target: side(target, source) })!;
}
