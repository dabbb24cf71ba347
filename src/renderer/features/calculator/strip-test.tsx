import { SimpleGrid, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { rateOverStrip } from '../../../domain/stock/application';
import { formatNumber } from '../../../domain/units';
import { Figures } from '../../ui/facts';
import { NumberField } from '../../ui/form/number-field';
import { Section } from '../../ui/page';

/** Checks a spreader by what it puts down on a measured strip. */
export function StripTest() {
  const [pounds, setPounds] = useState<number | null>(null);
  const [width, setWidth] = useState<number | null>(null);
  const [length, setLength] = useState<number | null>(null);
  const rate = pounds && width && length ? rateOverStrip(pounds, width, length) : null;
  return (
    <Section title="Granules over a test strip">
      <Stack gap="sm">
        <SimpleGrid cols={3} spacing="sm">
          <NumberField label="Spread" unit="lb" value={pounds} onChange={setPounds} />
          <NumberField label="Strip width" unit="ft" value={width} onChange={setWidth} />
          <NumberField label="Strip length" unit="ft" value={length} onChange={setLength} />
        </SimpleGrid>
        {rate === null ? (
          <Text size="xs" c="dimmed">
            Gives the rate that a spreader really puts down.
          </Text>
        ) : (
          <Figures items={{ 'Rate on the strip': `${formatNumber(rate, 2)} lb an acre` }} />
        )}
      </Stack>
    </Section>
  );
}
