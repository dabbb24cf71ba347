import { Badge } from '@mantine/core';
import { IconFileImport, IconShieldOff } from '@tabler/icons-react';
import { type Overlay, overlayList, overlaysApi } from '../../../contract/overlays';
import { ActionButton } from '../../ui/action-button';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';

export function UseBadge({ isExclusion }: Pick<Overlay, 'isExclusion'>) {
  return (
    <Badge color={isExclusion ? 'red' : 'gray'} flex="none">
      {isExclusion ? 'Exclusion' : 'Reference'}
    </Badge>
  );
}

export function OverlayList() {
  return (
    <RecordList
      list={overlayList}
      filters={[
        { key: 'isExclusion', label: 'Exclusion', type: 'flag' },
        { key: 'active', label: 'Active', type: 'flag' },
      ]}
      cells={{
        name: { linkTo: ({ id }) => paths.overlay(id) },
        isExclusion: {
          width: 120,
          render: ({ isExclusion }) => <UseBadge isExclusion={isExclusion} />,
        },
        active: { width: 90 },
        createdBy: { width: 160 },
      }}
      actions={
        <ActionButton
          primary
          needs={overlaysApi.create}
          icon={IconFileImport}
          to={paths.importOverlay}
        >
          Import overlay
        </ActionButton>
      }
      empty={{
        icon: IconShieldOff,
        title: 'No overlays yet',
        hint: 'Import apiaries, organic farms and protected habitat. Those marked as exclusions are cut from every plan and export.',
      }}
    />
  );
}
