import { IconPlus, IconPolygon } from '@tabler/icons-react';
import { blockList, blocksApi } from '../../../contract/blocks';
import { labelOptions } from '../../../domain/forms/fields';
import { APPROVAL_LABELS } from '../../../domain/rules/blocks';
import { REQUEST_STATUS_LABELS } from '../../../domain/rules/plan-requests';
import { useSettings } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import type { FiltersOf } from '../../ui/list/filter';
import { RecordList } from '../../ui/list/record-list';
import { ShowOnMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { ApprovalBadge, RequestBadge } from '../../ui/status';
import { useSiteFilters } from '../sites/site-fields';
import { BlockActions } from './block-actions';
import { ImportButton } from '../imports/import-button';

export function useBlockFilters(): FiltersOf<typeof blockList> {
  const { SITE_WORKFLOW } = useSettings();
  return [
    {
      key: 'approvals',
      label: 'Approval',
      type: 'choices',
      options: SITE_WORKFLOW ? labelOptions(APPROVAL_LABELS) : [],
    },
    {
      key: 'requestStatuses',
      label: 'Request',
      type: 'choices',
      options: labelOptions(REQUEST_STATUS_LABELS),
    },
    { key: 'leastAcres', label: 'Acres from', type: 'number' },
    { key: 'mostAcres', label: 'Acres to', type: 'number' },
    ...useSiteFilters('block'),
    { key: 'planned', label: 'In an open plan', type: 'flag' },
    { key: 'topLevel', label: 'Top-level block', type: 'flag' },
    ...(SITE_WORKFLOW
      ? [{ key: 'parentId', label: 'Parent block ID', type: 'number' } as const]
      : []),
  ];
}

export function BlockList() {
  const { SITE_WORKFLOW } = useSettings();
  return (
    <RecordList
      list={blockList}
      omit={SITE_WORKFLOW ? [] : ['approval']}
      filters={useBlockFilters()}
      cells={{
        name: { linkTo: ({ id }) => paths.site(id) },
        siteType: { width: 130 },
        zone: { width: 130 },
        approval: { width: 150, render: ({ approval }) => <ApprovalBadge status={approval} /> },
        requestStatus: {
          width: 110,
          render: ({ requestStatus }) => requestStatus && <RequestBadge status={requestStatus} />,
        },
      }}
      actions={
        <>
          <ImportButton kind="blocks" />
          <ActionButton primary needs={blocksApi.create} icon={IconPlus} to={paths.addBlock}>
            Add block
          </ActionButton>
        </>
      }
      bulk={(rows, clear) => (
        <>
          <BlockActions blocks={rows} onDecided={clear} />
          <ShowOnMap mode="siteblock_selected" ids={rows.map(({ id }) => id)} />
        </>
      )}
      empty={{
        icon: IconPolygon,
        title: 'No blocks yet',
        hint: 'Draw one with Add block, or import them from a shapefile, KML, KMZ, GeoJSON or job file.',
      }}
    />
  );
}
