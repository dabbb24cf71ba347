import { IconShieldOff } from '@tabler/icons-react';
import { overlayList, overlaysApi } from '../../../contract/overlays';
import { formatFeet } from '../../../domain/units';
import { EXCLUSION_LEGEND, exclusionLayers } from '../../map/exclusion-layers';
import { shapes } from '../../map/layer';
import { COLOURS, faded } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { DetailsPanel } from '../../map/workspace/panels';
import type { Feature } from '../../shell/feature';
import { Facts } from '../../ui/facts';
import { OpenFromMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { OverlayList } from './overlay-list';
import { ImportOverlay, OverlayScreen } from './overlay-screens';

const REFERENCE_LEGEND = {
  label: 'Reference overlay',
  shape: 'area',
  fill: faded(COLOURS.reference, 0.3),
  line: COLOURS.reference,
} as const;

const layer = defineLayer({
  id: 'overlays',
  title: 'Exclusions and overlays',
  group: 'KML layers',
  noun: 'Overlay',
  route: overlaysApi.layer,
  height: 50,
  pickRank: 25,
  sent: { as: 'overlay' },
  tagsOf: ({ overlayId }) => [`overlay:${overlayId}`],
  choices: (_, all) =>
    Array.from(new Map(all.map((shape) => [shape.overlayId, shape])).values(), (shape) => ({
      tag: `overlay:${shape.overlayId}`,
      label: shape.overlayName,
      swatch: shape.isExclusion ? EXCLUSION_LEGEND : REFERENCE_LEGEND,
    })),
  isBackdrop: true,
  legend: [
    { ...EXCLUSION_LEGEND, counts: (shape) => shape.isExclusion },
    { ...REFERENCE_LEGEND, counts: (shape) => !shape.isExclusion },
  ],
  draw: (features) => [
    shapes(
      'overlays-reference',
      features.filter(({ properties }) => !properties.isExclusion),
      { fill: faded(COLOURS.reference, 0.15), line: faded(COLOURS.reference, 0.8) },
    ),
    ...exclusionLayers(
      'overlays',
      features.filter(({ properties }) => properties.isExclusion),
    ),
  ],
  Details({ feature }) {
    if (!feature) return null;
    const { name, overlayId, overlayName, isExclusion, bufferFeet } = feature.properties;
    const use = isExclusion ? 'Cut from every treatment' : 'For reference only';
    return (
      <DetailsPanel
        name={name}
        geometry={feature.geometry}
        actions={<OpenFromMap to={paths.overlay(overlayId)} />}
      >
        <Facts
          items={{
            Overlay: overlayName,
            Use: use,
            'Own buffer': isExclusion && formatFeet(bufferFeet),
          }}
        />
      </DetailsPanel>
    );
  },
});

const { access } = overlaysApi.get;

export const overlays: Feature = {
  screens: [
    { path: 'master/kmllayers', access, Component: OverlayList },
    {
      path: 'master/addkmllayer',
      title: 'Import overlay',
      imports: 'Exclusions or a reference overlay',
      access: overlaysApi.create.access,
      Component: ImportOverlay,
    },
    { path: 'master/editkmllayer/:id', access, Component: OverlayScreen },
  ],
  lists: [{ list: overlayList, entity: 'overlay', linkTo: paths.overlay }],
  finds: [
    { label: 'KML layers and exclusions', kind: 'Overlays', to: `${paths.overlays}#kml`, access },
  ],
  menu: [
    {
      label: 'Overlays',
      icon: IconShieldOff,
      to: paths.overlays,
      section: 'Sites',
      access,
    },
  ],
  layers: [layer],
};
