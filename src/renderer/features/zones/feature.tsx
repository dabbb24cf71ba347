import { MASTERS } from '../../../contract/masters';
import { zonesApi } from '../../../contract/zones';
import { formatAcres } from '../../../domain/units';
import { zoneTag } from '../../map/choices';
import { shapes } from '../../map/layer';
import { COLOURS, faded, labels } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { DetailsPanel } from '../../map/workspace/panels';
import type { Feature } from '../../shell/feature';
import { Facts } from '../../ui/facts';
import { OpenFromMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { zoneChoices } from './zone-choices';

/** From here in, sub-zones are named instead of their zones. */
const SUB_ZONE_ZOOM = 12;

const layer = defineLayer({
  id: 'zones',
  title: 'Zones and sub-zones',
  group: 'Zones',
  noun: 'Zone',
  route: zonesApi.layer,
  height: 0,
  pickRank: 90,
  hasLabels: (settings) => settings.ZONE_LABELS,
  isBackdrop: true,
  tagsOf: ({ zoneId }) => [zoneTag({ zoneId, subZoneId: null })],
  choices: zoneChoices,
  choosesForAll: true,
  legend: [
    {
      label: 'Zone',
      shape: 'line',
      line: COLOURS.zone,
      dashed: true,
      counts: ({ parentName }) => !parentName,
    },
  ],
  draw: (features, look) => [
    shapes('zones', features, ({ properties }) => {
      const kind = properties.parentName ? 'SUB_ZONE' : 'ZONE';
      return {
        line: faded(COLOURS.zone, look.settings[`MB_${kind}_LINE_OPACITY`]),
        width: look.settings[`MB_${kind}_LINE_WIDTH`],
        dashed: true,
      };
    }),
    ...labels('zone-labels', features, look, {
      size: 12,
      zoomsOf: ({ properties }) =>
        properties.parentName ? [SUB_ZONE_ZOOM, 99] : [0, SUB_ZONE_ZOOM],
    }),
  ],
  Details: ({ feature }) =>
    feature && (
      <DetailsPanel
        name={feature.properties.name}
        geometry={feature.geometry}
        actions={
          <OpenFromMap needs={MASTERS.zones.get} to={paths.master(MASTERS.zones, feature.id)} />
        }
      >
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
