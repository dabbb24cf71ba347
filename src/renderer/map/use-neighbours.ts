import { useDebouncedValue } from '@mantine/hooks';
import { useMemo } from 'react';
import { nearbySiteList } from '../../contract/site-map';
import { centreOf } from '../../domain/geometry/box';
import type { Point } from '../../domain/geometry/types';
import { useApi } from '../api/hooks';
import { useCan } from '../api/session';
import { useIsDark } from '../ui/theme-toggle';
import { type Layer, shapes } from './layer';
import { COLOURS, labelStyle } from './paint';

const NEARBY = { radiusMetres: '400', kinds: 'point', pageSize: '150' };

/** The point sites around a pin, named, so that nobody adds one that is already there. */
export function useNeighbours(pin: Point | null): Layer[] {
  const [[settled], isDark] = [useDebouncedValue(pin, 300), useIsDark()];
  const [longitude, latitude] = settled?.coordinates.map(String) ?? [];
  const isWanted = useCan()(nearbySiteList.page) && settled;
  const query = { ...NEARBY, longitude, latitude };
  const sites = useApi(nearbySiteList.page, isWanted ? { query } : null).data?.items;
  return useMemo(() => {
    const points = (sites ?? []).map(({ box, name }) => ({
      geometry: { type: 'Point' as const, coordinates: centreOf(box) },
      label: { ...labelStyle(name, { isDark }), isBelow: true },
    }));
    return [
      shapes('neighbours', points, { radius: 4, fill: COLOURS.site, line: COLOURS.white }),
      shapes('neighbour-names', points, ({ label }) => ({ label })),
    ];
  }, [sites, isDark]);
}
