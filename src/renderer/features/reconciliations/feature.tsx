import { IconClipboardCheck, IconPlus } from '@tabler/icons-react';
import { useNavigate, useSearchParams } from 'react-router';
import { reconciliationList, reconciliationsApi } from '../../../contract/reconciliations';
import { labelOptions } from '../../../domain/forms/fields';
import { RECONCILIATION_STATUS_LABELS } from '../../../domain/rules/reconciliations';
import { useSend } from '../../api/hooks';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { RecordList } from '../../ui/list/record-list';
import { idsIn, paths } from '../../ui/paths';
import { alertCount, AlertPanel } from '../alerts/alerts';
import { PlaceField, usePlaceFilter } from '../stock/stock-fields';
import { CountBadge, CountScreen } from './count-screen';

function StartForm({ placeId, close }: { placeId: number | null; close: () => void }) {
  const [send, navigate] = [useSend(), useNavigate()];
  const form = useRecordForm({
    initial: { placeId },
    schema: reconciliationsApi.create.body,
    save: (body, options) => send(reconciliationsApi.create, { body }, options),
    onSaved({ id }) {
      close();
      void navigate(paths.count(id));
    },
  });
  return (
    <DialogForm form={form} submit="Start" onCancel={close}>
      <PlaceField label="Place" withAsterisk {...form.field('placeId')} />
    </DialogForm>
  );
}

function CountList() {
  const [placeId = null] = idsIn(useSearchParams()[0].get('placeIds'));
  const start = () =>
    openDialog('Start a count', (close) => <StartForm placeId={placeId} close={close} />);
  const statuses = labelOptions(RECONCILIATION_STATUS_LABELS);
  return (
    <RecordList
      list={reconciliationList}
      notice={<AlertPanel kinds={['needsCount']} />}
      actions={
        <ActionButton primary needs={reconciliationsApi.create} icon={IconPlus} onClick={start}>
          Start a count
        </ActionButton>
      }
      filters={[
        { key: 'statuses', label: 'Status', type: 'choices', options: statuses },
        usePlaceFilter(),
        { key: 'countedFrom', label: 'Counted from', type: 'date' },
        { key: 'countedTo', label: 'Counted to', type: 'date' },
      ]}
      cells={{
        name: { width: 240, linkTo: ({ id }) => paths.count(id) },
        status: { width: 110, render: ({ status }) => <CountBadge status={status} /> },
      }}
      empty={{
        icon: IconClipboardCheck,
        title: 'Nothing has been counted yet',
        hint: 'Start a count to check a warehouse, locker or vehicle against the books.',
      }}
    />
  );
}

const { access } = reconciliationsApi.get;

export const reconciliations: Feature = {
  screens: [
    { path: 'inventoryreconciliation', access, Component: CountList },
    { path: 'inventoryreconciliation/:id', access, Component: CountScreen },
  ],
  lists: [{ list: reconciliationList, entity: 'reconciliation', linkTo: paths.count }],
  menu: [
    {
      label: 'Counts',
      icon: IconClipboardCheck,
      to: paths.counts,
      section: 'Stock and fleet',
      access,
      Count: alertCount(['needsCount']),
    },
  ],
};
