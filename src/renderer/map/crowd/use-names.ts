import { useEffect, useEffectEvent, useState } from 'react';
import type { Page } from '../../../contract/core/list';
import { groupBy } from '../../../domain/arrays';
import { request } from '../../api/request';
import type { MapLayer } from '../registry';

interface Point {
  layer: MapLayer;
  id: number;
}

/** A pointer that only passes over a point asks for nothing. */
const SETTLE_MILLISECONDS = 80;

const keyOf = ({ layer, id }: Point) => `${layer.id} ${id}`;

async function fetchNames(points: Point[], signal: AbortSignal) {
  const names = new Map<string, string>();
  for (const [layer, own] of groupBy(points, (point) => point.layer)) {
    if (!layer.search?.list) continue;
    const query = { ids: own.map(({ id }) => id).join(), pageSize: String(own.length) };
    const response = await request(layer.search.list.page, { query, signal });
    const { items } = (await response.json()) as Page<{ id: number; name: string }>;
    for (const { id, name } of items) names.set(keyOf({ layer, id }), name);
  }
  return names;
}

/** The names of a few of a crowd's points, read again when `edition` changes. */
export function useNames(points: Point[], edition?: unknown) {
  const [nameOf, setNameOf] = useState<(point: Point) => string | undefined>(() => () => undefined);
  const wanted = points.map(keyOf).join();
  const read = useEffectEvent((signal: AbortSignal) =>
    // A point without its name is still drawn, and its details say what is wrong.
    fetchNames(points, signal).then(
      (names) => setNameOf(() => (point: Point) => names.get(keyOf(point))),
      () => undefined,
    ),
  );
  useEffect(() => {
    if (!wanted) return;
    const call = new AbortController();
    const timer = setTimeout(() => void read(call.signal), SETTLE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      call.abort();
    };
  }, [wanted, edition]);
  return nameOf;
}
