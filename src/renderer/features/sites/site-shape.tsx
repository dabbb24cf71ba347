import { TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { type Site, siteRecordsApi } from '../../../contract/site-records';
import type { Geometry, MultiLineString, Point } from '../../../domain/geometry/types';
import type { Blocker } from '../../../domain/rules/verdict';
import { nameSome } from '../../../domain/text';
import { useApi } from '../../api/hooks';
import { SideMap } from '../../map/side-map';
import { SketchFigures, SketchToolbar } from '../../map/sketch/sketch-controls';
import { useSketch } from '../../map/sketch/use-sketch';
import { usePlace } from '../../map/use-place';
import { Failure, Warnings } from '../../ui/states';
import type { SiteForm } from './site-form';

interface Shaping {
  map: ReactNode;
  fields: ReactNode;
  blocker: Blocker;
}

function usePoint({ values, errors, set }: SiteForm, isLocked: boolean): Shaping {
  const [longitude = null, latitude = null] =
    values.geometry?.type === 'Point' ? values.geometry.coordinates : [];
  const place = usePlace(
    { address: values.address, latitude, longitude },
    { address: errors.address, latitude: errors.geometry },
    ({ address, longitude: x, latitude: y }) => {
      if (address !== undefined) set({ address });
      // Clearing its address leaves a site where it is.
      if (x === undefined || y === undefined || address === '') return;
      set({ geometry: x === null || y === null ? null : { type: 'Point', coordinates: [x, y] } });
    },
    isLocked,
  );
  return { ...place, blocker: null };
}

function useLine(
  { values: { geometry: any }, errors, set, field }: SiteForm,
  isLocked: boolean,
): Shaping {
  const lines = any?.type === 'MultiLineString' ? any : null;
  const sketch = useSketch('MultiLineString', lines, (geometry) => set({ geometry }), isLocked);
  const [opening] = useState(lines);
  return {
    blocker: sketch.blocker,
    map: (
      <SideMap focus={opening} tool={sketch.tool}>
        {!isLocked && <SketchToolbar sketch={sketch} />}
      </SideMap>
    ),
    fields: (
      <>
        <TextInput label="Address" {...field('address')} />
        <SketchFigures sketch={sketch} />
        {errors.geometry && (
          <Failure>{lines ? errors.geometry : 'Please draw at least one line on map.'}</Failure>
        )}
      </>
    ),
  };
}

/** The map on which a site's shape is changed, and the fields that go with it. */
export function useShaping(kind: Site['kind'], form: SiteForm, isLocked: boolean): Shaping {
  return { point: usePoint(form, isLocked), line: useLine(form, isLocked || kind !== 'line') }[
    kind
  ];
}

/** Where a shape falls, asked of the server once the pointer rests. */
export function usePlacement(geometry: Geometry | null, ownId?: number) {
  const [text] = useDebouncedValue(JSON.stringify(geometry), 200);
  const settled = JSON.parse(text) as Point | MultiLineString | null;
  const check = useApi(siteRecordsApi.check, settled && { body: { geometry: settled } }).data;
  const others = check?.sitesHere.filter(({ id }) => id !== ownId).map(({ name }) => name) ?? [];
  const warnings = [
    check?.outsideZones && 'This lies outside every zone of the district.',
    others.length > 0 && `Already on this spot: ${nameSome(others)}.`,
  ];
  return {
    zone: [check?.zone, check?.subZone].filter(Boolean).join(' · '),
    isOutside: check?.outsideZones ?? false,
    warnings: <Warnings items={warnings.filter((warning) => typeof warning === 'string')} />,
  };
}
