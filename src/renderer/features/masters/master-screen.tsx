import { IconForms } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import {
  type FormOwner,
  formsApi,
  FORM_SOURCE_LABELS,
  type FormSource,
} from '../../../contract/forms';
import type { Master, MasterRecord } from '../../../contract/masters';
import { crossFaults } from '../../../contract/masters/schemas';
import { useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { type Located, useConfirmPlace } from '../../map/use-place';
import { ActionButton } from '../../ui/action-button';
import { useQuestions } from '../../ui/dynamic/use-questions';
import { PageForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { WithHistory } from '../../ui/history';
import { Page } from '../../ui/page';
import { paths } from '../../ui/paths';
import { ActiveButton, DeleteButton } from '../../ui/record-buttons';
import { InactiveBadge } from '../../ui/status';
import { toastSuccess } from '../../ui/toasts';
import { Layout } from './layouts';
import { MasterFields, type MasterForm, valuesOf } from './master-fields';
import { waysOf } from './own-ways';

function Actions({ master, record }: { master: Master; record: MasterRecord }) {
  const navigate = useNavigate();
  const { RecordActions, afterDeactivating } = waysOf(master);
  const own: FormOwner = { source: master.key as FormSource, owner: String(record.id) };
  return (
    <>
      {RecordActions && <RecordActions id={record.id} />}
      {master.key in FORM_SOURCE_LABELS && (
        <ActionButton needs={formsApi.owners} icon={IconForms} to={paths.form(own)}>
          Questions
        </ActionButton>
      )}
      <ActiveButton records={[record]} route={master.setActive} consequence={afterDeactivating} />
      <DeleteButton
        records={[record]}
        route={master.remove}
        onDone={() => void navigate(paths.master(master), { replace: true })}
      />
    </>
  );
}

/** Adds or edits a record of any master list. */
export function MasterScreen({ master, record }: { master: Master; record?: MasterRecord }) {
  const [send, navigate, session] = [useSend(), useNavigate(), useSession()];
  const questions = useQuestions([{ source: 'masterLists', owner: master.key }], record);
  const confirmPlace = useConfirmPlace('latitude' in master.fields);
  const form: MasterForm = useRecordForm({
    draft: `${master.key} ${record?.id ?? 'new'}`,
    initial: {
      version: record?.version ?? 1,
      name: record?.name ?? '',
      ...valuesOf(master.fields, record),
      answers: record?.answers ?? {},
    },
    schema: master.create.body,
    check: (values) => ({ ...crossFaults(master, values), ...questions.faultsOf(values.answers) }),
    async save(input, options, { version, answers }) {
      if (input.latitude !== record?.latitude || input.longitude !== record?.longitude)
        await confirmPlace(input as unknown as Located);
      const body = { ...input, answers: questions.toSend(answers) };
      return record
        ? send(master.update, { params: record, body: { ...body, version } })
        : send(master.create, { body }, options);
    },
    onSaved({ name }) {
      toastSuccess(`Saved ${name}`);
      if (!record) void navigate(paths.master(master), { replace: true });
    },
  });
  const readOnly = record ? whyNotOpen(session, master.update) : null;
  const tabs = waysOf(master)
    .tabs.filter(({ needs }) => !whyNotOpen(session, needs))
    .map(({ label, Tab }) => ({ label, content: record && <Tab id={record.id} /> }));
  return (
    <Page
      title={`Add ${master.noun}`}
      name={record?.name}
      parent={{ label: master.title, to: paths.master(master) }}
      badges={record && !record.active && <InactiveBadge />}
      actions={record && <Actions master={master} record={record} />}
    >
      <Layout master={master} form={form} isLocked={readOnly !== null}>
        {(extra) => {
          const details = (
            <PageForm
              form={form}
              cancelTo={record ? undefined : paths.master(master)}
              readOnly={readOnly}
              blocker={extra?.blocker}
            >
              <MasterFields master={master} record={record} form={form} />
              {extra?.fields}
              {questions.fields(form)}
            </PageForm>
          );
          if (!record) return details;
          return (
            <WithHistory route={master.history} id={record.id} more={tabs}>
              {details}
            </WithHistory>
          );
        }}
      </Layout>
    </Page>
  );
}
