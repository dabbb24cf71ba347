import { Stack, Text } from '@mantine/core';
import { IconHomeSearch, IconStack2 } from '@tabler/icons-react';
import { parcelList, parcelRollsApi } from '../../../contract/parcels';
import { count } from '../../../domain/text';
import { useApi } from '../../api/hooks';
import { useSettings } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { RelatedRow } from '../../ui/facts';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { DeleteButton } from '../../ui/record-buttons';
import { Loaded } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { ImportButton } from '../imports/import-button';

/** The columns that this district withholds. */
export function useWithheld() {
  const { PARCEL_ANONYMOUS, VIEW_PARCELS } = useSettings();
  return [
    ...(PARCEL_ANONYMOUS ? ['owner' as const] : []),
    ...(VIEW_PARCELS === 'withPools' ? [] : ['hasPool' as const]),
  ];
}

function Rolls() {
  const { date } = useDates();
  return (
    <Loaded query={useApi(parcelRollsApi.all, {})}>
      {(rolls) => (
        <Stack gap={6}>
          {rolls.length === 0 && <Text c="dimmed">No file has been imported.</Text>}
          {rolls.map((roll) => (
            <RelatedRow key={roll.id} name={roll.name}>
              {count(roll.parcelCount, 'parcel')}, {date(roll.createdAt)}
              <DeleteButton
                records={[{ ...roll, version: 1 }]}
                route={parcelRollsApi.remove}
                consequence="Its parcels leave the map. Inspection plans keep their own copies."
              />
            </RelatedRow>
          ))}
        </Stack>
      )}
    </Loaded>
  );
}

export function ParcelList() {
  const withheld = useWithheld();
  return (
    <RecordList
      list={parcelList}
      omit={withheld.includes('owner') ? [...withheld, 'secondOwner'] : withheld}
      actions={
        <>
          <ImportButton primary kind="parcels" />
          <ActionButton
            icon={IconStack2}
            onClick={() => openDialog('County files', () => <Rolls />, 560)}
          >
            County files
          </ActionButton>
        </>
      }
      filters={[
        { key: 'apn', label: 'APN', type: 'text' },
        ...(withheld.includes('hasPool')
          ? []
          : [{ key: 'hasPool', label: 'Has a pool', type: 'flag' } as const]),
      ]}
      cells={{
        apn: { linkTo: ({ id }) => paths.onMap('parcelapn_selected', [id]) },
        hasPool: { width: 70 },
      }}
      empty={{
        icon: IconHomeSearch,
        title: 'No parcels yet',
        hint: "Import the county assessor's parcel file, as a shapefile, KML or GeoJSON.",
      }}
    />
  );
}
