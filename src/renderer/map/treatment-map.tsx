import { useMemo } from 'react';
import type { TreatmentPreview } from '../../contract/treatment-area';
import { boxAround, boxOf } from '../../domain/geometry/box';
import type { Geometry } from '../../domain/geometry/types';
import { EXCLUSION_LEGEND, exclusionLayers } from './exclusion-layers';
import { shapes } from './layer';
import { Legend } from './legend';
import { COLOURS, faded } from './paint';
import type { LegendItem } from './registry';
import { SideMap } from './side-map';

export const TREATED_LEGEND: LegendItem = {
  label: 'Area to treat',
  shape: 'area',
  fill: COLOURS.planFill,
  line: COLOURS.planLine,
};
const OUTLINE_LEGEND: LegendItem = {
  label: 'Block outline',
  shape: 'area',
  line: COLOURS.blockLine,
  dashed: true,
};
const ROUTE_LEGEND: LegendItem[] = [
  { label: 'Spray ON', shape: 'line', line: COLOURS.sprayOn },
  { label: 'Spray OFF', shape: 'line', line: COLOURS.exclusion, dashed: true },
];

export const treatedLayer = (geometry: Geometry) =>
  shapes('treated', geometry, {
    fill: faded(COLOURS.planFill, 0.75),
    line: COLOURS.planLine,
    width: 1.5,
  });

function layersOf(preview: TreatmentPreview) {
  return [
    treatedLayer(preview.geometry),
    shapes('outlines', preview.blocks, { line: COLOURS.blockLine, dashed: true }),
    ...exclusionLayers(
      'used',
      preview.exclusions.map(({ geometry, ...properties }) => ({ geometry, properties })),
    ),
    shapes('spray-on', preview.sprayOn, { line: COLOURS.sprayOn, width: 3.5 }),
    shapes('spray-off', preview.sprayOff, { line: COLOURS.exclusion, width: 2.5, dashed: true }),
  ];
}

/** Exactly what would be sprayed, with the exclusions at the buffers that were used. */
export function TreatmentMap({ preview }: { preview: TreatmentPreview | undefined }) {
  const layers = useMemo(() => (preview ? layersOf(preview) : []), [preview]);
  const focus =
    preview &&
    boxAround(
      [preview.blocks, preview.sprayOn, preview.sprayOff]
        .map(boxOf)
        .filter((box) => Number.isFinite(box[0])),
    );
  const hasRoutes =
    preview && preview.sprayOn.coordinates.length + preview.sprayOff.coordinates.length > 0;
  return (
    <SideMap layers={layers} focus={focus} without={preview && 'overlays'}>
      {preview && (
        <Legend
          items={[
            TREATED_LEGEND,
            OUTLINE_LEGEND,
            EXCLUSION_LEGEND,
            ...(hasRoutes ? ROUTE_LEGEND : []),
          ]}
        />
      )}
    </SideMap>
  );
}
