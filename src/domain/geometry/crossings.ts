import { at } from '../arrays';
import { between, turn } from './rings';
import type { Position, Ring } from './types';

interface Edge {
  from: Position;
  to: Position;
  west: number;
  east: number;
  ring: Ring;
  index: number;
}

/** How two edges meet: through or along each other, or with an end of one on the other. */
interface Meeting {
  kind: 'cross' | 'touch';
  position: Position;
}

function spans(edge: Edge, point: Position): boolean {
  return (
    (point[0] - edge.from[0]) * (point[0] - edge.to[0]) <= 0 &&
    (point[1] - edge.from[1]) * (point[1] - edge.to[1]) <= 0
  );
}

function meetInLine(a: Edge, b: Edge): Meeting | null {
  const shared = [
    ...[a.from, a.to].filter((end) => spans(b, end)),
    ...[b.from, b.to].filter((end) => spans(a, end)),
  ];
  const [position] = shared;
  if (!position) return null;
  const along = shared.some((end) => end[0] !== position[0] || end[1] !== position[1]);
  return { kind: along ? 'cross' : 'touch', position };
}

function meet(a: Edge, b: Edge): Meeting | null {
  const bFrom = turn(a.from, a.to, b.from);
  const bTo = turn(a.from, a.to, b.to);
  if (bFrom * bTo > 0) return null;
  if (bFrom === 0 && bTo === 0) return meetInLine(a, b);
  const aFrom = turn(b.from, b.to, a.from);
  const aTo = turn(b.from, b.to, a.to);
  if (aFrom * aTo > 0) return null;
  const position = between(b.from, b.to, bFrom / (bFrom - bTo));
  return { kind: bFrom * bTo * aFrom * aTo === 0 ? 'touch' : 'cross', position };
}

function followOneAnother(a: Edge, b: Edge): boolean {
  const gap = Math.abs(a.index - b.index);
  return a.ring === b.ring && (gap === 1 || gap === a.ring.length - 2);
}

function edgesWestToEast(rings: readonly Ring[]): Edge[] {
  const edges: Edge[] = [];
  for (const ring of rings) {
    for (let index = 1; index < ring.length; index++) {
      const from = at(ring, index - 1);
      const to = at(ring, index);
      if (from[0] === to[0] && from[1] === to[1]) continue;
      const west = Math.min(from[0], to[0]);
      edges.push({ from, to, west, east: Math.max(from[0], to[0]), ring, index });
    }
  }
  return edges.sort((a, b) => a.west - b.west);
}

/**
 * Where rings cross or overlap, or a ring touches itself. Rings must have no repeated vertices.
 * Two rings may touch at a point, as GIS standards allow, unless `apart` is set.
 */
export function findCrossings(
  rings: readonly Ring[],
  { apart = false, most = 1000 } = {},
): Position[] {
  const edges = edgesWestToEast(rings);
  const found: Position[] = [];
  for (let i = 0; i < edges.length && found.length < most; i++) {
    const a = at(edges, i);
    for (let j = i + 1; j < edges.length; j++) {
      const b = at(edges, j);
      if (b.west > a.east) break;
      const meeting = meet(a, b);
      if (!meeting) continue;
      const mayTouch = a.ring === b.ring ? followOneAnother(a, b) : !apart;
      if (meeting.kind === 'cross' || !mayTouch) found.push(meeting.position);
    }
  }
  return found;
}
