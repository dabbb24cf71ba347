import { SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { IconBan, IconEyeCheck, IconFish } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import { fishApi as api, type FishRequest, fishRequestInput } from '../../../contract/fish';
import {
  FISH_OUTCOME_LABELS,
  FISH_STATUS_LABELS,
  HANDOVER_LABELS,
  whyNotWaiting,
} from '../../../domain/rules/fish';
import { formatNumber } from '../../../domain/units';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { Facts } from '../../ui/facts';
import { ChoiceField } from '../../ui/form/fields';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { KeptRecordPage } from '../../ui/kept-record-page';
import { paths } from '../../ui/paths';
import { askForReason } from '../../ui/form/reason-dialog';
import { badgeFor } from '../../ui/status';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { SitePicker } from '../sites/site-picker';
import { FollowUpForm, StockingForm } from './fish-dialogs';

export const FishBadge = badgeFor(FISH_STATUS_LABELS);

function Actions({ request }: { request: FishRequest }) {
  const send = useSend();
  const { status, handover, siteId, version } = request;
  const step = (title: string, Form: typeof StockingForm) => ({
    primary: true,
    needs: api.stock,
    children: title,
    onClick: () => openDialog(title, (close) => <Form request={request} close={close} />),
  });
  const cancel = () =>
    askForReason({
      title: 'Cancel this request',
      verb: 'Cancel request',
      consequence: 'It stays on record, and no fish go out.',
      schema: api.cancel.body.pick({ reason: true }),
      act: (reason) => send(api.cancel, { params: request, body: { version, reason } }),
    });
  const unstock = () =>
    askForReason({
      verb: 'Undo stocking',
      consequence: 'The fish go back on the tank’s count, and the stocking can be entered again.',
      schema: api.unstock.body.pick({ reason: true }),
      act: (reason) => send(api.unstock, { params: request, body: { version, reason } }),
    });
  const stock = `Record ${HANDOVER_LABELS[handover].toLowerCase()}`;
  return (
    <>
      {status === 'requested' && (
        <>
          <ActionButton icon={IconFish} {...step(stock, StockingForm)} />
          <ActionButton needs={api.cancel} icon={IconBan} onClick={cancel}>
            Cancel request
          </ActionButton>
        </>
      )}
      {status === 'stocked' && (
        <>
          <ActionButton icon={IconEyeCheck} {...step('Record follow-up', FollowUpForm)} />
          <ActionButton needs={api.unstock} onClick={unstock}>
            Undo stocking
          </ActionButton>
        </>
      )}
      {siteId && <ActionButton to={paths.site(siteId)}>Open the site</ActionButton>}
    </>
  );
}

function Course({ request }: { request: FishRequest }) {
  const { day, date } = useDates();
  const { stockedOn, fishStocked, followUpDueOn, followedUpOn, outcome, status } = request;
  const origin = request.operationId ? ', during a visit' : '';
  return (
    <Facts
      items={{
        Requested: `${request.createdBy}, ${date(request.createdAt)}${origin}`,
        Stocked: stockedOn && `${request.stockedBy}, ${day(stockedOn)}`,
        Fish: fishStocked && `${formatNumber(fishStocked)} from ${request.fishTank}`,
        Water: request.isClosedWater && 'Confirmed closed',
        'Follow-up due': !followedUpOn && followUpDueOn && day(followUpDueOn),
        'Followed up': followedUpOn && `${request.followedUpBy}, ${day(followedUpOn)}`,
        Found: outcome && FISH_OUTCOME_LABELS[outcome],
        [status === 'cancelled' ? 'Cancelled' : 'Remarks']: request.closingNotes,
      }}
    />
  );
}

export function FishScreen({ request }: { request?: FishRequest }) {
  const [send, navigate] = [useSend(), useNavigate()];
  const form = useRecordForm({
    draft: `fish ${request?.id ?? 'new'}`,
    initial: { ...fishRequestInput.parse(request ?? {}), version: request?.version ?? 1 },
    schema: fishRequestInput,
    save: (body, options, { version }) =>
      request
        ? send(api.update, { params: request, body: { ...body, version } })
        : send(api.create, { body }, options),
    onSaved({ id, name }) {
      toastSuccess(`Saved the request for ${name}`);
      if (!request) void navigate(paths.fishRequest(id), { replace: true });
    },
  });
  return (
    <KeptRecordPage
      api={api}
      title="Request fish"
      parent={{ label: 'Gambusia fish', to: paths.fish }}
      record={request}
      form={form}
      locked={request && whyNotWaiting(request)}
      badges={request && <FishBadge status={request.status} />}
      actions={request && <Actions request={request} />}
    >
      {request && <Course request={request} />}
      <SitePicker label="Site" {...form.field('siteId')} />
      <Pair>
        <TextInput label="Requested by" {...form.field('requester')} />
        <TextInput label="Phone" type="tel" {...form.field('phone')} />
      </Pair>
      <TextInput
        label="Address of the water"
        description="Needed, with a name, when it is not a site."
        {...form.field('address')}
      />
      <SimpleGrid cols={3} spacing="sm">
        <ChoiceField label="Handover" labels={HANDOVER_LABELS} {...form.field('handover')} />
        <NumberField label="Fish wanted" {...form.field('fishWanted')} />
        <OptionField label="Assigned to" list="users" {...form.field('userId')} />
      </SimpleGrid>
      <Textarea label="Notes" autosize minRows={2} {...form.field('notes')} />
    </KeptRecordPage>
  );
}
