import { Checkbox, Stack, Switch } from '@mantine/core';
import type { Preferences } from '../../../contract/preferences';
import type { RecordForm } from '../../ui/form/use-record-form';
import { Failure } from '../../ui/states';
import { useReading } from './own-position';
import { useSwitches } from './use-switches';

const SWITCHES = [
  {
    key: 'centring',
    label: 'Centering On',
    help: 'Keeps the map on you, and shares your position with staff.',
  },
  { key: 'tracking', label: 'Location', help: 'Shows where other staff are.' },
] as const;

export function LocationSwitches() {
  const [switches, { problem }] = [useSwitches(), useReading()];
  return (
    <Stack gap="sm">
      {SWITCHES.map(({ key, label, help }) => (
        <Switch
          key={key}
          label={label}
          description={switches.locks[key] ?? help}
          disabled={switches.locks[key] !== null}
          checked={switches[key]}
          onChange={(event) => switches.set({ [key]: event.currentTarget.checked })}
        />
      ))}
      {problem && <Failure>{problem}</Failure>}
    </Stack>
  );
}

/** How the switches start, for the preferences screen. */
export function LocationPreferences({ form }: { form: RecordForm<Preferences> }) {
  const switches = useSwitches();
  return SWITCHES.map(({ key, label, help }) => (
    <Checkbox
      key={key}
      label={label}
      description={switches.locks[key] ?? help}
      disabled={switches.locks[key] !== null}
      checked={switches.locks[key] ? switches[key] : form.values[key]}
      onChange={(event) => form.set({ [key]: event.currentTarget.checked })}
    />
  ));
}
