import { Checkbox, Textarea } from '@mantine/core';
import {
  fishApi as api,
  type FishRequest,
  followUpInput,
  stockingInput,
} from '../../../contract/fish';
import { FISH_OUTCOME_LABELS, FOLLOW_UP_DAYS } from '../../../domain/rules/fish';
import { addDays } from '../../../domain/time';
import { useSend } from '../../api/hooks';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { useDates } from '../../ui/use-dates';

interface Props {
  request: FishRequest;
  close: () => void;
}

export function StockingForm({ request, close }: Props) {
  const [send, today] = [useSend(), useDates().today()];
  const form = useRecordForm({
    initial: {
      version: request.version,
      stockedOn: today,
      fishTankId: null,
      fishStocked: request.fishWanted,
      isClosedWater: false,
      followUpDueOn: addDays(today, FOLLOW_UP_DAYS),
    },
    schema: stockingInput,
    save: (body) => send(api.stock, { params: request, body }),
    onSaved: close,
  });
  return (
    <DialogForm form={form} submit="Record" onCancel={close}>
      <Pair>
        <OptionField label="Tank" withAsterisk list="fishTanks" {...form.field('fishTankId')} />
        <NumberField label="Number of fish" withAsterisk {...form.field('fishStocked')} />
        <DayField label="Stocked on" {...form.field('stockedOn')} />
        <DayField label="Follow up on" {...form.field('followUpDueOn')} />
      </Pair>
      <Checkbox
        label="The water is closed"
        description="It has no way out to a stream, lake or wetland, even in a flood."
        {...form.field('isClosedWater', { type: 'checkbox' })}
        error={form.errors.isClosedWater}
      />
    </DialogForm>
  );
}

export function FollowUpForm({ request, close }: Props) {
  const [send, followedUpOn] = [useSend(), useDates().today()];
  const { version } = request;
  const form = useRecordForm({
    initial: { version, followedUpOn, outcome: null, closingNotes: '', restock: false },
    schema: followUpInput,
    save: (body) => send(api.followUp, { params: request, body }),
    onSaved: close,
  });
  return (
    <DialogForm form={form} submit="Record" onCancel={close}>
      <Pair>
        <ChoiceField
          label="Found"
          withAsterisk
          labels={FISH_OUTCOME_LABELS}
          {...form.field('outcome')}
        />
        <DayField label="Checked on" {...form.field('followedUpOn')} />
      </Pair>
      <Textarea label="Notes" autosize minRows={2} {...form.field('closingNotes')} />
      <Checkbox label="Request more fish" {...form.field('restock', { type: 'checkbox' })} />
    </DialogForm>
  );
}
