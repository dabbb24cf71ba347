import { Alert, Text } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck } from '@tabler/icons-react';
import type { Calculation } from '../../../contract/calculator';
import { formatCents } from '../../../domain/money';
import { formatQuantity } from '../../../domain/stock/quantity';
import { formatNumber, round } from '../../../domain/units';
import { Figures } from '../../ui/facts';
import { Section } from '../../ui/page';
import { Warnings } from '../../ui/states';

const amount = (value: number | null, unit = '', decimals = 3) =>
  value === null ? null : formatQuantity(round(value, decimals), unit);

/** A row of the figures that could be worked out, or else what they are waiting for. */
function Part(props: { title: string; needs: string; items: Record<string, string | null> }) {
  const known = Object.entries(props.items).filter(
    (entry): entry is [string, string] => !!entry[1],
  );
  return (
    <Section title={props.title}>
      {known.length > 0 ? (
        <Figures items={Object.fromEntries(known)} />
      ) : (
        <Text c="dimmed">{props.needs}</Text>
      )}
    </Section>
  );
}

function Verdict({ colour, children }: { colour: 'green' | 'yellow' | 'red'; children: string }) {
  const Symbol = colour === 'green' ? IconCircleCheck : IconAlertTriangle;
  return (
    <Alert color={colour} icon={<Symbol size={18} />} p="xs" flex="none" role="status">
      {children}
    </Alert>
  );
}

const RATE_COLOURS = { within: 'green', below: 'yellow', unknown: 'yellow', above: 'red' } as const;

export function Results({ result }: { result: Calculation }) {
  const { unit, loads, stock, rateCheck, costCents, costCentsPerAcre } = result;
  const usable = stock && amount(stock.usable, unit);
  const others = result.productAlso.map((other) => amount(other.quantity, other.unit, 2));
  return (
    <>
      {rateCheck && <Verdict colour={RATE_COLOURS[rateCheck.verdict]}>{rateCheck.reason}</Verdict>}
      {stock && stock.short !== null && (
        <Verdict colour={stock.short > 0 ? 'red' : 'green'}>
          {stock.short > 0
            ? `Stock is short by ${amount(stock.short, unit)}: ${usable} is fit to use.`
            : `Stock covers it: ${usable} is fit to use.`}
        </Verdict>
      )}
      <Warnings items={result.warnings} />
      <Part
        title="Product"
        needs="Enter the area."
        items={{
          'Product needed': amount(result.product, unit),
          'That is': others.join(' or '),
          'Finished mix': amount(result.mixGallons, 'gal', 1),
          Cost: costCents === null ? null : formatCents(costCents),
          'Cost an acre': costCentsPerAcre === null ? null : formatCents(costCentsPerAcre),
        }}
      />
      <Part
        title="Flow"
        needs="Enter the speed and the swath."
        items={{
          'Acres a minute': amount(result.acresPerMinute),
          'Flow a minute': amount(result.flowPerMinute, unit),
          'Mix a minute': amount(result.mixGallonsPerMinute, 'gal'),
          'Calibrated flow': result.flowPerMinute
            ? amount(result.calibratedFlowPerMinute, unit)
            : null,
          'Spraying time': amount(result.sprayingMinutes, 'min', 1),
        }}
      />
      <Part
        title="Loads"
        needs="Enter the area, and the size of the tank for a liquid or the hopper for granules."
        items={{
          'Loads needed': loads && formatNumber(loads.count),
          'Acres a full load': loads && amount(loads.acresPerLoad, '', 1),
          'In a full load': loads && amount(loads.productPerLoad, unit, 2),
          'In the last load': loads && amount(loads.productInLast, unit, 2),
        }}
      />
      {result.ingredients.map(({ name, poundsPerAcre, pounds }, index) => (
        <div key={index}>
          <Text fw={600} mb={4}>
            Active ingredient: {name}
          </Text>
          {poundsPerAcre === null ? (
            <Text c="dimmed">
              Its strength, or the weight of the product, is not on the material.
            </Text>
          ) : (
            <Figures
              items={{
                'Active an acre': amount(poundsPerAcre, 'lb', 6) ?? '',
                ...(pounds !== null && { 'Active in all': amount(pounds, 'lb') ?? '' }),
              }}
            />
          )}
        </div>
      ))}
    </>
  );
}
