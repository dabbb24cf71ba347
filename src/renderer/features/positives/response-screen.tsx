import { Textarea } from '@mantine/core';
import { useMemo } from 'react';
import { type PositiveResponse, positivesApi, responseInput } from '../../../contract/positives';
import { ADULT_RESPONSE_LABELS, responseCircle } from '../../../domain/rules/positives';
import { useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { shapes } from '../../map/layer';
import { highlight } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { usePoint } from '../../map/use-point';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { WithHistory } from '../../ui/history';
import { ShowOnMap } from '../../ui/map-links';
import { Page, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { circleStyle, POSITIVE_KINDS } from './layers';
import { Evidence, RequestTreatment, ResponseBadge } from './response-facts';

const WITHDRAWN =
  'This result was corrected, and is no longer positive. Look again at any treatment that was requested for it.';

export function ResponsePage({ response }: { response: PositiveResponse }) {
  const [send, session, point] = [useSend(), useSession(), usePoint(response.position)];
  const { source, status, planRequestId } = response;
  const form = useRecordForm({
    draft: `response ${response.id}`,
    initial: { ...responseInput.parse(response), version: response.version },
    schema: responseInput,
    save: (body, _, { version }) =>
      send(positivesApi.update, { params: response, body: { ...body, version } }),
    onSaved: () => toastSuccess('The response is saved'),
  });
  const miles =
    responseInput.shape.radiusMiles.safeParse(form.values.radiusMiles).data ?? response.radiusMiles;
  const circle = useMemo(() => responseCircle(point.coordinates, miles), [point, miles]);
  const layers = [shapes('response', circle, circleStyle(source)), ...highlight('sample', point)];
  return (
    <Page
      name={response.name}
      parent={{ label: 'Positive results', to: paths.positives }}
      badges={<ResponseBadge status={status} />}
      actions={
        <>
          <RequestTreatment response={response} />
          {session.settings[POSITIVE_KINDS[source].setting] && (
            <ShowOnMap mode={`positive_${source}_selected`} ids={[response.id]} />
          )}
        </>
      }
    >
      <Split map={<SideMap focus={circle} layers={layers} />}>
        <WithHistory route={positivesApi.history} id={response.id}>
          <PageForm form={form} readOnly={whyNotOpen(session, positivesApi.update)}>
            <Warnings items={status === 'withdrawn' ? [WITHDRAWN] : []} />
            <Evidence response={response} />
            <Pair>
              <NumberField
                label="Radius"
                withAsterisk
                unit="mi"
                description={planRequestId && 'Its block keeps its own shape.'}
                {...form.field('radiusMiles')}
              />
              <DayField label="Due" {...form.field('dueOn')} />
              <OptionField label="Assigned to" list="users" {...form.field('assigneeId')} />
              <ChoiceField
                label="Adult response"
                allowDeselect
                labels={ADULT_RESPONSE_LABELS}
                {...form.field('adultResponse')}
              />
              <DayField label="Adulticiding completed" {...form.field('adulticidedOn')} />
              <DayField label="Response completed" {...form.field('completedOn')} />
            </Pair>
            <Textarea
              label="Adulticide locations"
              autosize
              {...form.field('adulticideLocations')}
            />
            <Textarea label="Notes" autosize minRows={2} {...form.field('notes')} />
          </PageForm>
        </WithHistory>
      </Split>
    </Page>
  );
}
