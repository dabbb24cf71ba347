import { Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { activitiesApi } from '../../../contract/activities';
import { HOUR_TYPE_LABELS } from '../../../domain/rules/activities';
import { useApi } from '../../api/hooks';
import { ChoiceField, IdField } from '../../ui/form/fields';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import type { RecordForm } from '../../ui/form/use-record-form';

interface Props extends Pick<RecordForm<Record<string, unknown>>, 'field'> {
  hourHint?: string | undefined;
  /** Its times. */
  children: ReactNode;
}

export function ActivityFields({ field, hourHint, children }: Props) {
  const vehicles = useApi(activitiesApi.vehicles, {}).data?.vehicles ?? [];
  return (
    <>
      <Pair>
        <OptionField
          label="Action type"
          withAsterisk
          list="actionTypes"
          {...field('actionTypeId')}
        />
        <ChoiceField
          label="Hour type"
          labels={HOUR_TYPE_LABELS}
          description={hourHint}
          {...field('hourType')}
        />
      </Pair>
      <IdField
        label="Vehicle"
        placeholder="None"
        records={vehicles.map(({ id, name, isMine }) => ({
          id,
          name: isMine ? `${name} (yours)` : name,
        }))}
        {...field('vehicleId')}
      />
      {children}
      <Textarea label="Notes" autosize {...field('notes')} />
    </>
  );
}
