import { Input } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import '@mantine/dates/styles.css';
import type { ReactNode } from 'react';
import type { DisplayType } from '../../../domain/forms/fields';
import { DayField, TimeField } from '../form/calendar-fields';

const CALENDAR_LABELS = {
  nextMonth: 'Next month',
  previousMonth: 'Previous month',
  nextYear: 'Next year',
  previousYear: 'Previous year',
  nextDecade: 'Next decade',
  previousDecade: 'Previous decade',
};

interface Props {
  displayType: DisplayType;
  label: string;
  description: string | undefined;
  withAsterisk: boolean;
  error: ReactNode;
  disabled: boolean;
  value: string | null;
  onChange: (value: string | null) => void;
}

export function DateQuestion({ displayType, ...props }: Props) {
  if (displayType === 'date') return <DayField {...props} />;
  if (displayType === 'datetime') return <TimeField {...props} />;
  const { disabled, value, onChange, ...framing } = props;
  return (
    <Input.Wrapper {...framing} labelElement="div" role="group" aria-label={props.label}>
      <DatePicker
        allowDeselect
        hideOutsideDates
        size="xs"
        firstDayOfWeek={0}
        weekendDays={[]}
        ariaLabels={CALENDAR_LABELS}
        excludeDate={() => disabled}
        defaultDate={value ?? undefined}
        value={value}
        onChange={onChange}
      />
    </Input.Wrapper>
  );
}
