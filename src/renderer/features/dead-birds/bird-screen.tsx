import { Textarea, TextInput } from '@mantine/core';
import { useNavigate } from 'react-router';
import { type DeadBird, deadBirdInput, deadBirdsApi as api } from '../../../contract/dead-birds';
import type { ServiceRequest } from '../../../contract/service-requests';
import { CARCASS_LABELS } from '../../../domain/rules/samples';
import { useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { useConfirmPlace, usePlace } from '../../map/use-place';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { isBird, OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { LinkTo } from '../../ui/link-to';
import { Page, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { SamplePage } from '../samples/sample-page';
import { SitePicker } from '../sites/site-picker';

const PARENT = { label: 'Dead birds', to: paths.deadBirds };

const toldIn = ({
  id,
  address,
  latitude,
  longitude,
  siteId,
  callerName,
  callerPhone,
}: ServiceRequest) => ({
  ...{ address, latitude, longitude, siteId },
  serviceRequestId: id,
  caller: callerName,
  phone: callerPhone,
});

export function BirdScreen({ bird, request }: { bird?: DeadBird; request?: ServiceRequest }) {
  const [send, navigate, session, confirmPlace] = [
    useSend(),
    useNavigate(),
    useSession(),
    useConfirmPlace(true),
  ];
  const collectedOn = useDates().today();
  const [longitude = null, latitude = null] = bird?.position ?? [];
  const initial = {
    ...deadBirdInput.parse({ collectedOn, ...bird, longitude: 0, latitude: 0 }),
    ...{ longitude, latitude, version: bird?.version ?? 1 },
  };
  const form = useRecordForm({
    draft: `dead bird ${bird?.id ?? `new ${request?.id ?? ''}`}`,
    initial: { ...initial, ...(request && toldIn(request)) },
    schema: deadBirdInput,
    async save(body, options, { version }) {
      if (body.longitude !== longitude || body.latitude !== latitude) await confirmPlace(body);
      return bird
        ? send(api.update, { params: bird, body: { ...body, version } })
        : send(api.create, { body }, options);
    },
    onSaved({ id, name }) {
      toastSuccess(`Dead bird ${name} is saved`);
      if (!bird) void navigate(paths.deadBird(id), { replace: true });
    },
  });
  const readOnly = bird ? whyNotOpen(session, api.update) : null;
  const place = usePlace(form.values, form.errors, form.set, readOnly !== null, [], !bird);
  const details = (
    <PageForm form={form} cancelTo={bird ? undefined : PARENT.to} readOnly={readOnly}>
      {place.fields}
      <Pair>
        <DayField label="Reported" withAsterisk {...form.field('collectedOn')} />
        <OptionField
          label="Species"
          list="species"
          where={isBird}
          placeholder="Not known"
          {...form.field('speciesId')}
        />
        <ChoiceField label="Condition" labels={CARCASS_LABELS} {...form.field('condition')} />
        <OptionField label="Surrounding" list="surroundings" {...form.field('surroundingId')} />
        <TextInput label="Caller" {...form.field('caller')} />
        <TextInput label="Phone" type="tel" {...form.field('phone')} />
        <TextInput label="Submission ID" {...form.field('submissionCode')} />
        <NumberField
          label="Service request number"
          mostDecimals={0}
          {...form.field('serviceRequestId')}
        />
      </Pair>
      <SitePicker label="Site" {...form.field('siteId')} />
      <Textarea label="Notes" autosize minRows={2} {...form.field('notes')} />
    </PageForm>
  );
  if (!bird)
    return (
      <Page title="Report a dead bird" parent={PARENT}>
        <Split map={place.map}>{details}</Split>
      </Page>
    );
  const facts = {
    Address: bird.address,
    Surrounding: bird.surrounding,
    Condition: CARCASS_LABELS[bird.condition],
    Caller: [bird.caller, bird.phone].filter(Boolean).join(', '),
    'Submission ID': bird.submissionCode,
    'Service request': bird.serviceRequestId && (
      <LinkTo to={paths.serviceRequest(bird.serviceRequestId)}>
        Request {bird.serviceRequestId}
      </LinkTo>
    ),
  };
  return (
    <SamplePage
      sample={bird}
      noun="Dead bird"
      parent={PARENT}
      facts={facts}
      details={details}
      map={place.map}
    />
  );
}
