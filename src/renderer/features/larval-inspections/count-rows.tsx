import { ActionIcon, Button, Group, Input, Stack } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { LarvalCount } from '../../../contract/larval-inspections';
import { STAGE_LABELS, STAGES } from '../../../domain/rules/inspections';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import type { RecordForm } from '../../ui/form/use-record-form';

export const NO_COUNT: LarvalCount = {
  speciesId: null,
  instar1: null,
  instar2: null,
  instar3: null,
  instar4: null,
  pupae: null,
};

type Props = Pick<RecordForm<{ counts: LarvalCount[] }>, 'values' | 'field' | 'set' | 'errors'>;

/** Larvae by instar, and pupae: a row for each species. */
export function CountRows({ values: { counts }, field, set, errors }: Props) {
  return (
    <Stack gap={8} align="start">
      {counts.map((_, index) => (
        <Group
          key={index}
          gap={6}
          align="start"
          wrap="nowrap"
          role="group"
          aria-label={`Count ${index + 1}`}
        >
          <div style={{ flex: 3.2 }}>
            <OptionField
              label="Species"
              list="species"
              placeholder="Not identified"
              where={({ parent }) => parent === 'mosquito'}
              {...field(`counts.${index}.speciesId`)}
            />
          </div>
          {STAGES.map((stage) => (
            <NumberField
              key={stage}
              flex={1}
              label={STAGE_LABELS[stage]}
              {...field(`counts.${index}.${stage}`)}
            />
          ))}
          <ActionIcon
            mt={24}
            variant="subtle"
            color="gray"
            aria-label={`Remove count ${index + 1}`}
            onClick={() => set({ counts: counts.toSpliced(index, 1) })}
          >
            <IconX size={16} />
          </ActionIcon>
        </Group>
      ))}
      {errors.counts && <Input.Error data-fault>{errors.counts}</Input.Error>}
      <Button
        variant="default"
        leftSection={<IconPlus size={16} />}
        onClick={() => set({ counts: [...counts, NO_COUNT] })}
      >
        {counts.length > 0 ? 'Add a species' : 'Count larvae'}
      </Button>
    </Stack>
  );
}
