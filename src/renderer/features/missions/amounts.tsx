import { Stack } from '@mantine/core';
import type { AsApplied } from '../../../contract/missions';
import { formatQuantity } from '../../../domain/stock/quantity';
import { formatNumber, round } from '../../../domain/units';
import { Figures } from '../../ui/facts';
import { Section } from '../../ui/page';
import { Warnings } from '../../ui/states';

/** A flow meter and a dipstick agree to about this. */
const TOLERATED_SHARE = 0.1;

export function Amounts({ amounts, files }: Pick<AsApplied, 'amounts' | 'files'>) {
  const { unit, planned, logged, recorded, drawn } = amounts;
  const told = (amount: number | null, none: string) =>
    amount === null ? none : formatQuantity(round(amount, 1), unit);
  const waiting = files.filter(({ log, treatmentId }) => log && !treatmentId);
  const share = logged && recorded && waiting.length === 0 ? recorded / logged - 1 : 0;
  const warnings = [
    waiting.length > 0 &&
      'A log has no treatment record yet, so its product is still in stock. Record it under Files.',
    Math.abs(share) > TOLERATED_SHARE &&
      `The treatment records give ${formatNumber(100 * Math.abs(share))}% ${share > 0 ? 'more' : 'less'} product than the logs.`,
  ];
  return (
    <Section title="Product">
      <Stack gap={8}>
        <Figures
          items={{
            Planned: told(planned, 'No rate'),
            Logged: told(logged, 'Not logged'),
            ...(recorded !== drawn && { Recorded: told(recorded, 'None') }),
            'Drawn from stock': told(drawn, 'None yet'),
          }}
        />
        <Warnings items={warnings.filter((one) => typeof one === 'string')} />
      </Stack>
    </Section>
  );
}
