import { Checkbox, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import type { MissionPreview } from '../../../contract/missions';
import {
  ALTITUDE_LABELS,
  ANY_FLOW,
  COLUMN_LABELS,
  type LogChoices,
  type LogColumn,
  OUNCES_LABELS,
  SPEED_LABELS,
  TEMPERATURE_LABELS,
} from '../../../domain/missions/choices';
import { count, nameSome } from '../../../domain/text';
import { ChoiceField, TimeZoneField } from '../../ui/form/fields';
import { Pair } from '../../ui/form/pair';
import { Section } from '../../ui/page';

interface Props {
  preview: MissionPreview;
  choices: LogChoices;
  set: (changes: Partial<LogChoices>) => void;
}

/** More values than this in a spray column are rates of flow, not states. */
const MOST_STATES = 6;

function SprayValues({ preview: { sprayValues }, choices, set }: Props) {
  if (!choices.mapping.spray)
    return (
      <Checkbox
        label="The log has no spray column. Count all of it as sprayed"
        checked={choices.isAllSprayed}
        onChange={({ currentTarget }) => set({ isAllSprayed: currentTarget.checked })}
      />
    );
  if (sprayValues.length > MOST_STATES || choices.onValues.includes(ANY_FLOW))
    return (
      <Checkbox
        label="Any number above zero means spray on"
        checked={choices.onValues.includes(ANY_FLOW)}
        onChange={({ currentTarget }) => set({ onValues: currentTarget.checked ? [ANY_FLOW] : [] })}
      />
    );
  return (
    <Stack gap={6} role="group" aria-label="Values that mean spray on">
      {sprayValues
        .filter(({ value }) => value)
        .map(({ value, fixes, spray }) => (
          <Checkbox
            key={value}
            label={`“${value}” means spray on (${count(fixes, 'fix', 'fixes')})`}
            checked={spray === true}
            onChange={() =>
              set({
                onValues: sprayValues.flatMap((one) =>
                  (one.spray === true) !== (one.value === value) ? one.value : [],
                ),
              })
            }
          />
        ))}
    </Stack>
  );
}

const UNITS = [
  ['speed', 'speedUnit', 'Speed is in', SPEED_LABELS],
  ['wind', 'windUnit', 'Wind is in', SPEED_LABELS],
  ['altitude', 'altitudeUnit', 'Altitude is in', ALTITUDE_LABELS],
  ['temperature', 'temperatureUnit', 'Temperature is in', TEMPERATURE_LABELS],
  ['ounces', 'ounces', 'OZ is', OUNCES_LABELS],
] as const;

export function ReadingFields(props: Props) {
  const { preview, choices, set } = props;
  const { mapping } = choices;
  return (
    <>
      <Section title="Spray on">
        <SprayValues {...props} />
      </Section>
      <Section title="Units and time zone">
        <Pair>
          <TimeZoneField
            label="Times are in"
            value={choices.timeZone}
            onChange={(timeZone) => timeZone && set({ timeZone })}
          />
          {UNITS.filter(([column]) => mapping[column]).map(([, key, label, labels]) => (
            <ChoiceField<string>
              key={key}
              label={label}
              labels={labels}
              value={choices[key]}
              onChange={(unit) => unit && set({ [key]: unit })}
            />
          ))}
        </Pair>
      </Section>
      <Section title="Columns">
        <SimpleGrid cols={3} spacing="xs">
          {Object.entries(COLUMN_LABELS).map(([key, label]) => (
            <Select
              key={key}
              size="xs"
              label={label}
              placeholder="Not in the file"
              data={preview.headers}
              value={mapping[key as LogColumn] || null}
              onChange={(header) => set({ mapping: { ...mapping, [key]: header ?? '' } })}
            />
          ))}
        </SimpleGrid>
        {preview.otherHeaders.length > 0 && (
          <Text size="xs" c="dimmed" mt={6}>
            Kept as they are, for the point panel: {nameSome(preview.otherHeaders, 12)}.
          </Text>
        )}
      </Section>
    </>
  );
}
