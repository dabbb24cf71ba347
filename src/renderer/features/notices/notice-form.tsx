import { Paper, Text, Textarea, TextInput, Title } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconFileTypePdf } from '@tabler/icons-react';
import { useParams } from 'react-router';
import { type NoticeInput, noticeLettersApi, noticesApi } from '../../../contract/notices';
import { NOTICE_LABELS, SERVED_LABELS } from '../../../domain/rules/notices';
import { download } from '../../api/download';
import { useApi } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { Facts } from '../../ui/facts';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField, IdField } from '../../ui/form/fields';
import { FilteredInput } from '../../ui/form/filtered-input';
import { Pair } from '../../ui/form/pair';
import { idsIn, paths } from '../../ui/paths';
import { Failure, Warnings } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import type { FieldsProps, OperationForm, RecordOf } from '../operations/operation-form';
import { useNoticeStart } from './notice-button';

type Api = typeof noticesApi;

const Letter = ({ heading, body }: { heading: string; body: string }) => (
  <Paper withBorder p="md" bg="var(--dipper-sunken)" role="region" aria-label="The letter">
    <Title order={2} mb="xs">
      {heading}
    </Title>
    <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{body}</Text>
  </Paper>
);

function SentNotice({ record }: { record: RecordOf<Api> }) {
  const { day } = useDates();
  return (
    <>
      <Facts
        items={{
          Notice: NOTICE_LABELS[record.noticeKind],
          To: `${record.recipient}\n${record.mailingAddress}`,
          APN: record.apn,
          Served: SERVED_LABELS[record.served],
          'E-mailed to': record.copyTo,
          'Comply by': day(record.complyBy),
        }}
      />
      <Letter {...record} />
    </>
  );
}

function NewNotice({ form: { values, field, set } }: FieldsProps<Api>) {
  const start = useNoticeStart(values);
  const parsed = noticesApi.input.safeParse({
    ...values,
    findings: values.findings?.trim() ? values.findings : '…',
  });
  const [settled] = useDebouncedValue(JSON.stringify(parsed.data ?? null), 300);
  const body = JSON.parse(settled) as NoticeInput | null;
  const preview = useApi(noticeLettersApi.preview, body && { body });
  if (start?.next === null) return <Warnings items={['All notices have been sent.']} />;
  const templates = start?.templates ?? [];
  return (
    <>
      <Pair>
        <IdField
          label={`Template for the ${start?.next ? NOTICE_LABELS[start.next] : 'notice'}`}
          withAsterisk
          records={templates}
          {...field('noticeTemplateId')}
          onChange={(noticeTemplateId) =>
            set({
              noticeTemplateId,
              complyBy: templates.find(({ id }) => id === noticeTemplateId)?.complyBy ?? null,
            })
          }
        />
        <DayField label="Comply by" withAsterisk {...field('complyBy')} />
        <TextInput label="To" withAsterisk {...field('recipient')} />
        <Textarea label="Mailing address" withAsterisk autosize {...field('mailingAddress')} />
        <ChoiceField label="Served" labels={SERVED_LABELS} {...field('served')} />
        <FilteredInput label="Also e-mail it to" validator="email" {...field('copyTo')} />
        <TextInput label="APN" {...field('apn')} />
      </Pair>
      <Textarea label="What was found" withAsterisk autosize minRows={2} {...field('findings')} />
      {preview.error && <Failure>{preview.error.detail}</Failure>}
      {preview.data && !preview.error && <Letter {...preview.data} />}
    </>
  );
}

export const noticeForm: OperationForm<Api> = {
  api: noticesApi,
  useStart({ site, requestId }) {
    const [inspectionParcelId = null] = idsIn(useParams().pipId ?? null);
    const start = useNoticeStart({
      siteId: site?.id ?? null,
      serviceRequestId: requestId,
      inspectionParcelId,
    });
    if (!start) return { inspectionParcelId, recipient: '', mailingAddress: '', findings: '' };
    const { next, templates, sent: _, ...known } = start;
    const [template] = templates;
    return {
      ...known,
      inspectionParcelId,
      noticeKind: next,
      noticeTemplateId: template?.id ?? null,
      complyBy: template?.complyBy ?? null,
    };
  },
  Fields: (props) =>
    props.record ? <SentNotice record={props.record} /> : <NewNotice {...props} />,
  Actions: ({ record }) => (
    <ActionButton
      primary
      icon={IconFileTypePdf}
      onClick={() => download(noticeLettersApi.letter, { params: record })}
    >
      Save the letter
    </ActionButton>
  ),
  next: (saved) => paths.operation(saved),
};
