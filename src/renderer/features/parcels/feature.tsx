import { Text } from '@mantine/core';
import { IconHomeSearch } from '@tabler/icons-react';
import { parcelList, parcelsApi } from '../../../contract/parcels';
import type { Answer } from '../../../contract/core/route';
import { showsParcels as enabled } from '../../../domain/rules/parcels';
import { useSend } from '../../api/hooks';
import { request } from '../../api/request';
import { shapes } from '../../map/layer';
import { COLOURS, faded } from '../../map/paint';
import { defineLayer, type QuickSearch } from '../../map/registry';
import { useMapTool, useWorkspace } from '../../map/workspace/context';
import { ModePanel } from '../../map/workspace/panels';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { toastError, toastNotice } from '../../ui/toasts';
import { ParcelDetails } from './parcel-details';
import { ParcelList } from './parcel-list';

const { access } = parcelList.page;
const AS = 'parcelapn';
const POOL = faded('#22b8cf', 0.25);

const layer = defineLayer({
  id: 'parcels',
  title: 'Parcels',
  group: 'Parcels',
  noun: 'Parcel',
  route: parcelsApi.layer,
  enabled,
  inViewFrom: 16,
  height: 22,
  pickRank: 28,
  sent: { as: AS, noIds: 'Invalid APN#' },
  legend: ({ settings }) => [
    { label: 'Parcel', shape: 'area', line: COLOURS.reference },
    ...(settings.VIEW_PARCELS === 'withPools'
      ? [
          {
            label: 'Parcel with a pool',
            shape: 'area' as const,
            line: COLOURS.reference,
            fill: POOL,
            counts: ({ hasPool }: { hasPool: boolean | null }) => hasPool === true,
          },
        ]
      : []),
  ],
  draw: (features) => [
    shapes('parcels', features, ({ properties }) => ({
      line: faded(COLOURS.reference, 0.7),
      width: 0.8,
      ...(properties.hasPool && { fill: POOL }),
    })),
  ],
  Details: ParcelDetails,
});

/** Finds a parcel from further out than parcels are drawn. */
function FindParcel() {
  const [send, { show }] = [useSend(), useWorkspace()];
  async function find([longitude, latitude]: string[]) {
    const ids = (await send(parcelsApi.at, { query: { longitude, latitude } })).map(({ id }) => id);
    if (ids.length > 0) await show([{ as: AS, ids }]);
    else toastNotice('There is no parcel there.');
  }
  useMapTool({
    cursor: 'crosshair',
    onClick: ({ position }) => void find(position.map(String)).catch(toastError),
  });
  return (
    <ModePanel title="Find Parcel">
      <Text>Please click on map.</Text>
    </ModePanel>
  );
}

const byApn: QuickSearch = {
  label: 'APN#',
  parameter: 'apn',
  placeholder: 'With or without dashes',
  access,
  enabled: (settings) => enabled(settings) && settings.APN_QUICK_SEARCH,
  async find(apn) {
    const response = await request(parcelList.page, { query: { apn } });
    const { items } = (await response.json()) as Answer<typeof parcelList.page>;
    if (items.length === 0) throw new Error('Invalid APN#');
    return [{ as: AS, ids: items.map(({ id }) => id) }];
  },
};

export const parcels: Feature = {
  screens: [{ path: 'site/viewparcels', access, enabled, Component: ParcelList }],
  lists: [{ list: parcelList }],
  menu: [
    {
      label: 'Parcels',
      icon: IconHomeSearch,
      to: paths.parcels,
      section: 'Sites',
      access,
      enabled,
    },
  ],
  layers: [layer],
  modes: [
    {
      id: 'findParcel',
      title: 'Find Parcel',
      icon: IconHomeSearch,
      helps: 'The parcel under a click, at any zoom',
      access,
      enabled,
      Panel: FindParcel,
    },
  ],
  quickSearches: [byApn],
};
