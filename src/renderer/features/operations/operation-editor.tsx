import { Textarea } from '@mantine/core';
import { useState } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import type { Route } from '../../../contract/core/route';
import type { OperationInput } from '../../../contract/operations';
import { OPERATION_LABELS, whyNotCorrect } from '../../../domain/rules/operations';
import { useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { DayField, TimeField } from '../../ui/form/calendar-fields';
import { PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { Pair } from '../../ui/form/pair';
import { type RecordForm, useRecordForm } from '../../ui/form/use-record-form';
import { valuesFrom } from '../../ui/form/values-from';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { ForRequest } from '../service-requests/for-request';
import { FlagNotices } from '../sites/flag-notices';
import type { OperationApi, OperationForm, RecordOf, Setting, ValuesOf } from './operation-form';
import { LastWork } from './site-work';

interface Props<Api extends OperationApi> extends Setting {
  declared: OperationForm<Api>;
  record?: RecordOf<Api>;
}

const noStart = () => ({});

/** Each field's default, or nothing. */
const blankOf = ({ input }: OperationApi) =>
  Object.fromEntries(
    Object.entries<typeof input>(input.shape).map(([key, field]) => [
      key,
      field.safeParse(undefined).data ?? (field.safeParse('x').success ? '' : null),
    ]),
  );

/** The time is that at which the form was opened, so a save that waits for a signal keeps it. */
function useOpeningTime({ activity }: Setting): string | null {
  const [opened] = useState(() => new Date().toISOString());
  if (!activity || activity.endedAt) return null;
  return opened < activity.startedAt ? activity.startedAt : opened;
}

export function OperationEditor<Api extends OperationApi>(props: Props<Api>) {
  const { declared, record, site, activity } = props;
  const { api, Fields, Outcome, reinspectionHint, useStart = noStart } = declared;
  const [send, navigate, session, location] = [
    useSend(),
    useNavigate(),
    useSession(),
    useLocation(),
  ];
  const isNamed = Number(useParams().activityId) > 0;
  const start = {
    ...blankOf(api),
    activityId: isNamed ? activity?.id : null,
    siteId: site?.id ?? null,
    serviceRequestId: props.requestId ?? null,
    startedAt: useOpeningTime(props),
    ...useStart(props),
  };
  const history = site ? paths.operationHistory(site.id) : paths.operations;
  const home = props.requestId ? paths.serviceRequest(props.requestId) : history;
  const form = useRecordForm({
    draft: record ? `operation ${record.id}` : location.pathname + location.search,
    initial: { ...(record ? valuesFrom(api.input, record) : start), version: record?.version ?? 1 },
    schema: api.input,
    save: (body, options, { version }) =>
      (record
        ? send<Route>(api.update, { params: record, body: { ...body, version } })
        : send<Route>(api.create, { body }, options)) as Promise<RecordOf<Api>>,
    onSaved(saved) {
      toastSuccess(`${OPERATION_LABELS[api.kind]} saved`);
      if (record) return;
      const next = declared.next?.(saved, props);
      if (next || location.key === 'default') void navigate(next ?? home, { replace: true });
      else void navigate(-1);
    },
  });
  const { field, values } = form as unknown as RecordForm<OperationInput>;
  return (
    <PageForm
      form={form}
      cancelTo={record ? undefined : location.key === 'default' ? home : -1}
      readOnly={record && (whyNotOpen(session, api.update) ?? whyNotCorrect(session.user, record))}
    >
      {record && Outcome && <Outcome record={record} />}
      {values.serviceRequestId && <ForRequest id={values.serviceRequestId} />}
      {!record && site && <FlagNotices flags={site.flags} />}
      {!record && site && <LastWork site={site} />}
      <Fields
        form={form as unknown as RecordForm<ValuesOf<Api>>}
        record={record}
        site={site}
        activity={activity}
      />
      <Pair>
        <TimeField label="Started" withAsterisk {...field('startedAt')} />
        <TimeField label="Ended" {...field('endedAt')} />
        {reinspectionHint && (site ?? values.serviceRequestId) && (
          <DayField
            label="Reinspect on"
            description={reinspectionHint}
            {...field('chosenReinspectOn')}
          />
        )}
        {(site?.billable === true || values.billableMinutes !== null) && (
          <NumberField
            label="Billable time"
            unit="min"
            description={
              activity?.isBillable === false
                ? `It is not charged, since ${activity.actionType} is not billable.`
                : "For this site's customer."
            }
            {...field('billableMinutes')}
          />
        )}
      </Pair>
      <Textarea label="Comments" autosize minRows={2} {...field('comments')} />
    </PageForm>
  );
}
