import { Autocomplete, Select, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconArrowMerge, IconCheck, IconEyeOff } from '@tabler/icons-react';
import { useState } from 'react';
import {
  conversionInput,
  dispatchApi,
  ignoringInput,
  mergeInput,
} from '../../../contract/dispatch';
import { serviceRequestList } from '../../../contract/service-request-list';
import type { RequestRow, ServiceRequest } from '../../../contract/service-requests';
import {
  isWorking,
  requestNumber,
  whyNotMerge,
  WORKING_STAGES,
} from '../../../domain/rules/service-requests';
import { useApi, useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { IdField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastSuccess } from '../../ui/toasts';
import { AssigneeFields } from './assign';
import { formatDistance, titleOf } from './request-status';
import type { StepProps } from './step-dialogs';
import { useSurroundings } from './surroundings';

const REASONS = ['Spam', 'A test', 'Outside the district', 'Not about mosquitoes'];

const finishing = (close: () => void, did: string) => (request: { id: number }) => {
  close();
  toastSuccess(`${did} ${requestNumber(request)}`);
};

function ConvertDialog({ request, close }: StepProps) {
  const [send, around] = [useSend(), useSurroundings(request)];
  const { version, siteId, site } = request;
  const form = useRecordForm({
    initial: { version, siteId, assigneeId: null as number | null, assignByZone: true },
    schema: conversionInput,
    save: (body) => send(dispatchApi.convert, { params: request, body }),
    onSaved: finishing(close, 'Converted'),
  });
  const sites = (around?.sites ?? [])
    .filter(({ id }) => id !== siteId)
    .map(({ id, name, distanceMetres }) => ({
      id,
      name: `${name}, ${formatDistance(distanceMetres)}`,
    }));
  return (
    <DialogForm form={form} submit="Convert" onCancel={close}>
      <AssigneeFields
        values={form.values}
        error={form.errors.assigneeId}
        technician={around?.technician}
        set={form.set}
      />
      <IdField
        label="Associate to site"
        placeholder={sites.length > 0 ? 'One of those nearby' : 'None within 500 ft'}
        records={siteId && site ? [{ id: siteId, name: site }, ...sites] : sites}
        {...form.field('siteId')}
      />
    </DialogForm>
  );
}

function IgnoreDialog({ request, close }: StepProps) {
  const send = useSend();
  const form = useRecordForm({
    initial: { version: request.version, reason: '' },
    schema: ignoringInput,
    save: (body) => send(dispatchApi.ignore, { params: request, body }),
    onSaved: finishing(close, 'Ignored'),
  });
  return (
    <DialogForm form={form} submit="Ignore" onCancel={close}>
      <Autocomplete
        label="Reason"
        description="For the office only. No mail is sent, and it can be restored."
        withAsterisk
        data-autofocus
        openOnFocus={false}
        data={REASONS}
        {...form.field('reason')}
      />
    </DialogForm>
  );
}

function MergeDialog({ request, into, close }: StepProps & { into?: RequestRow | undefined }) {
  const [send, around] = [useSend(), useSurroundings(request)];
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState(into);
  const [search] = useDebouncedValue(typed.replace(/^SR (\d+).*/i, '$1'), 200);
  const query = { search, stages: WORKING_STAGES.join(), pageSize: '10' };
  const found = useApi(serviceRequestList.page, search ? { query } : null).data?.items ?? [];
  const offered = [chosen ?? [], found, around?.history ?? [], around?.nearby ?? []]
    .flat()
    .filter((other) => other.id !== request.id && isWorking(other));
  const byId = new Map(offered.map((other) => [String(other.id), other]));
  const form = useRecordForm({
    initial: { version: request.version, intoId: into?.id ?? null },
    schema: mergeInput,
    save: (body) => send(dispatchApi.merge, { params: request, body }),
    onSaved: finishing(close, 'Merged'),
  });
  return (
    <DialogForm form={form} submit="Merge" onCancel={close}>
      <Select
        data-autofocus
        openOnFocus={false}
        label="Into"
        placeholder="A number, an address or a name"
        nothingFoundMessage="No records available"
        withAsterisk
        searchable
        filter={({ options }) => options}
        data={Array.from(byId, ([value, other]) => ({ value, label: titleOf(other) }))}
        value={chosen ? String(chosen.id) : null}
        error={form.errors.intoId}
        onSearchChange={setTyped}
        onChange={(value) => {
          setChosen(byId.get(value ?? ''));
          form.set({ intoId: value ? Number(value) : null });
        }}
      />
      <Text size="xs" c="dimmed">
        This resident keeps their number and link, and is told when the other request is closed.
      </Text>
    </DialogForm>
  );
}

export const triageOf = (request: ServiceRequest) => {
  const number = requestNumber(request);
  return {
    convert: () =>
      openDialog(`Convert ${number}`, (close) => <ConvertDialog request={request} close={close} />),
    ignore: () =>
      openDialog(`Ignore ${number}`, (close) => <IgnoreDialog request={request} close={close} />),
    merge: (into?: RequestRow) =>
      openDialog(`Merge ${number}`, (close) => (
        <MergeDialog request={request} into={into} close={close} />
      )),
  };
};

export const MergeButton = ({ request }: { request: ServiceRequest }) => (
  <ActionButton
    needs={dispatchApi.merge}
    icon={IconArrowMerge}
    blocker={whyNotMerge(request)}
    onClick={() => triageOf(request).merge()}
  >
    Merge
  </ActionButton>
);

export function TriageButtons({ request }: { request: ServiceRequest }) {
  const { convert, ignore } = triageOf(request);
  return (
    <>
      <ActionButton primary needs={dispatchApi.convert} icon={IconCheck} onClick={convert}>
        Convert
      </ActionButton>
      <MergeButton request={request} />
      <ActionButton needs={dispatchApi.ignore} icon={IconEyeOff} onClick={ignore}>
        Ignore
      </ActionButton>
    </>
  );
}
