import { Group, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import { analysisApi } from '../../../contract/analysis';
import { capitalised } from '../../../domain/text';
import { addDays } from '../../../domain/time';
import { download } from '../../api/download';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { DayField } from '../../ui/form/calendar-fields';
import { Pair } from '../../ui/form/pair';
import { useDates } from '../../ui/use-dates';

function VectorSurvExport() {
  const today = useDates().today();
  const [from, setFrom] = useState<string | null>(addDays(today, -30));
  const [to, setTo] = useState<string | null>(today);
  const query = from && to && from <= to ? { from, to } : undefined;
  return (
    <Stack gap="sm">
      <Pair>
        <DayField label="Collected from" value={from} onChange={setFrom} />
        <DayField label="Collected to" value={to} onChange={setTo} />
      </Pair>
      <Text size="xs" c="dimmed">
        These CSV files use VectorSurv's words, but have not been tried on its import. Their headers
        can be renamed in the system settings.
      </Text>
      <Group gap={8}>
        {Object.entries(analysisApi.vectorSurv).map(([what, route]) => (
          <ActionButton
            key={what}
            icon={IconDownload}
            blocker={query ? null : 'Please enter both dates, the earlier one first.'}
            onClick={() => download(route, { query })}
          >
            {capitalised(what)}
          </ActionButton>
        ))}
      </Group>
    </Stack>
  );
}

export const VectorSurvButton = () => (
  <ActionButton
    needs={analysisApi.vectorSurv.pools}
    onClick={() => openDialog('Export for VectorSurv', () => <VectorSurvExport />)}
  >
    Export for VectorSurv
  </ActionButton>
);
