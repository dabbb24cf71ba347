import { Switch, TextInput } from '@mantine/core';
import type { PlanInput } from '../../../contract/plans';
import { DayField } from '../../ui/form/calendar-fields';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import type { RecordForm } from '../../ui/form/use-record-form';

type Values = Pick<PlanInput, 'applicatorId' | 'applicator'>;

/** A member of staff, whose licence is on their own record, or else a contractor with theirs. */
export function ApplicatorFields({
  values,
  field,
}: {
  values: Values;
  field: RecordForm<Record<string, unknown>>['field'];
}) {
  const isStaff = values.applicatorId !== null;
  return (
    <Pair>
      <OptionField label="Applicator" list="users" {...field('applicatorId')} />
      {!isStaff && <TextInput label="Or contractor" {...field('applicator')} />}
      {!isStaff && values.applicator && (
        <>
          <TextInput label="Licence number" {...field('licenceNumber')} />
          <DayField label="Licence expires" {...field('licenceExpiresOn')} />
          <TextInput label="Contractor's e-mail" type="email" {...field('applicatorEmail')} />
          <Switch
            mt={28}
            label="Brings the product"
            {...field('usesOwnProduct', { type: 'checkbox' })}
          />
        </>
      )}
    </Pair>
  );
}
