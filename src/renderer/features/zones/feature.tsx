import { zonesApi } from '../../../contract/zones';
import { formatAcres } from '../../../domain/units';
import { COLOURS, labels, rgba, shapes } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { DetailsPanel } from '../../map/workspace/panels';
import type { Feature } from '../../shell/feature';
import { Facts } from '../../ui/facts';

/** Closer in, sub-zones are named instead of their zones. */
const LAST_LABELLED_ZOOM = 11;

const layer = defineLayer({
  id: 'zones',
  title: 'Zones and sub-zones',
  noun: 'Zone',
  route: zonesApi.layer,
  height: 0,
  pickRank: 90,
  hasLabels: true,
  isBackdrop: true,
  legend: [{ label: 'Zone', shape: 'line', line: COLOURS.zone, dashed: true }],
  draw: (features, look) => [
    shapes('zones', features, {
      filled: false,
      getLineColor: ({ properties }) => rgba(COLOURS.zone, properties.parentName ? 0.35 : 0.7),
      getLineWidth: ({ properties }) => (properties.parentName ? 1 : 1.5),
      getDashArray: [10, 6],
    }),
    ...labels(
      'zone-labels',
      features.filter(
        ({ properties }) => look.zoom > LAST_LABELLED_ZOOM === Boolean(properties.parentName),
      ),
      look,
      12,
    ),
  ],
  Details: ({ feature }) =>
    feature && (
      <DetailsPanel name={feature.properties.name} geometry={feature.geometry}>
        <Facts
          items={{
            'Sub-zone of': feature.properties.parentName,
            Area: formatAcres(feature.properties.acres),
          }}
        />
      </DetailsPanel>
    ),
});

export const zones: Feature = { layers: [layer] };
