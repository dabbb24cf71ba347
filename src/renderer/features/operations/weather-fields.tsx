import type { RecordForm } from '../../ui/form/use-record-form';
import { NumberField } from '../../ui/form/number-field';

type Weather = Record<'windMph' | 'fahrenheit', number | null>;

export const WeatherFields = ({ field }: Pick<RecordForm<Weather>, 'field'>) => (
  <>
    <NumberField label="Wind" unit="mph" {...field('windMph')} />
    <NumberField label="Temperature" unit="°F" allowNegative {...field('fahrenheit')} />
  </>
);
