import { Group } from '@mantine/core';
import { useNavigate, useSearchParams } from 'react-router';
import { formsApi } from '../../../contract/forms';
import {
  requestChanges,
  requestDocuments,
  type ServiceRequest,
  serviceRequestsApi as api,
} from '../../../contract/service-requests';
import { askedOf } from '../../../domain/forms/type-selection';
import {
  isWorking,
  requestFaults,
  requestNumber,
  whyNotDeleteRequest,
  whyNotEditRequest,
} from '../../../domain/rules/service-requests';
import { useApi, useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { usePlace } from '../../map/use-place';
import { DayField } from '../../ui/form/calendar-fields';
import { PageForm } from '../../ui/form/form';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { History } from '../../ui/history';
import { ShowOnMap } from '../../ui/map-links';
import { Page, Scroll, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { DeleteButton } from '../../ui/record-buttons';
import { RecordTabs } from '../../ui/record-tabs';
import { useIsDark } from '../../ui/theme-toggle';
import { toastSuccess } from '../../ui/toasts';
import { WithRecord } from '../../ui/with-record';
import { Documents } from '../documents/documents';
import { SendDirections } from '../sites/send-directions';
import { RegisterCaller } from '../no-spray/entry-parts';
import { RequestWork, WorkButtons } from './field-work';
import { PARENT } from './new-request';
import { Replies } from './replies';
import { NextSteps, ReportMenu, StatusButton } from './request-actions';
import { RequestFacts } from './request-facts';
import { movingFrom, RequestFormFields, type RequestValues } from './request-fields';
import { RequestBadges, titleOf } from './request-status';
import { nearbyLayers, SurroundingsLists, useSurroundings } from './surroundings';
import { MergeButton } from './triage';

interface Props {
  request: ServiceRequest;
}

const EDIT_TAB = '2';

function useRequestForm(request: ServiceRequest) {
  const send = useSend();
  const cards = useApi(formsApi.requestCards, {}).data ?? [];
  const stored = { ...request, typeIds: request.types.map(({ id }) => id) };
  const own = requestChanges.keyof().options.map((key) => [key, stored[key]]);
  const form = useRecordForm({
    draft: `service request ${request.id}`,
    initial: Object.fromEntries(own) as RequestValues & { dueOn: string; version: number },
    schema: requestChanges,
    check: requestFaults,
    save({ dueOn, ...changes }, _, values) {
      const { answers } = askedOf(cards, values);
      // A due date that was left alone follows the types.
      const body = { ...changes, answers, ...(dueOn !== request.dueOn && { dueOn }) };
      return send(api.update, { params: request, body });
    },
    onSaved: () => toastSuccess(`Saved ${requestNumber(request)}`),
  });
  return { form, cards };
}

function RequestBody({ request }: Props) {
  const [[params, setParams], session, navigate] = [useSearchParams(), useSession(), useNavigate()];
  const tab = params.get('tab') ?? '1';
  const { form, cards } = useRequestForm(request);
  const readOnly = whyNotOpen(session, api.update) ?? whyNotEditRequest(request);
  const around = useSurroundings({ ...form.values, id: request.id });
  const isLocked = readOnly !== null || tab !== EDIT_TAB;
  const nearby = nearbyLayers(around, useIsDark());
  const place = usePlace(form.values, form.errors, movingFrom(request.apn, form), isLocked, nearby);
  const { id, siteId, site } = request;
  const summary = (
    <Scroll>
      <WorkButtons request={request} />
      <RequestFacts request={request} />
      <RequestWork request={request} />
      {around && <SurroundingsLists around={around} />}
      <Group gap={6}>
        {isWorking(request) && (
          <>
            <SendDirections requestIds={[id]} />
            <StatusButton request={request} />
            <MergeButton request={request} />
          </>
        )}
        <DeleteButton
          records={[{ ...request, name: requestNumber(request) }]}
          route={api.remove}
          blocker={whyNotDeleteRequest(request)}
          onDone={() => void navigate(paths.serviceRequests)}
        />
      </Group>
    </Scroll>
  );
  const editor = (
    <PageForm form={form} readOnly={readOnly}>
      <RequestFormFields
        {...{ form, cards, place, around }}
        site={siteId && site ? { id: siteId, name: site } : undefined}
      >
        <Pair>
          <DayField label="Due" withAsterisk {...form.field('dueOn')} />
          <DayField label="Reinspection" {...form.field('reinspectOn')} />
        </Pair>
      </RequestFormFields>
    </PageForm>
  );
  return (
    <Split map={place.map}>
      <RecordTabs
        value={tab}
        onChange={(next) =>
          setParams({ ...Object.fromEntries(params), tab: next }, { replace: true })
        }
        tabs={[
          { label: 'Summary', content: summary },
          { label: 'Edit', content: editor },
          { label: 'Replies', content: <Replies request={request} /> },
          { label: 'Documents', content: <Documents routes={requestDocuments} id={id} /> },
          { label: 'History', content: <History route={api.history} id={id} /> },
        ]}
      />
    </Split>
  );
}

const RequestPage = ({ request }: Props) => (
  <Page
    name={titleOf(request)}
    parent={PARENT}
    badges={<RequestBadges request={request} />}
    actions={
      <>
        <NextSteps request={request} />
        <RegisterCaller request={request} />
        <ReportMenu request={request} />
        {request.latitude !== null && <ShowOnMap mode="sr_selected" ids={[request.id]} />}
      </>
    }
  >
    <RequestBody request={request} />
  </Page>
);

export const RequestScreen = () => (
  <WithRecord route={api.get}>{(request) => <RequestPage request={request} />}</WithRecord>
);
