import { Alert, Badge, Checkbox, Group, Stack, Text } from '@mantine/core';
import { IconAlertOctagon } from '@tabler/icons-react';
import { type Analysis, missionsApi } from '../../../contract/missions';
import type { Plan } from '../../../contract/plans';
import { COVERAGE_LOOKS, type CoveragePart } from '../../../domain/missions/looks';
import {
  BASIS_NOTES,
  describeBreach,
  inAcres,
  isFlightPath,
} from '../../../domain/missions/wording';
import { count } from '../../../domain/text';
import { formatNumber } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import { SwatchPicture } from '../../map/legend';
import { Figures, RelatedRow } from '../../ui/facts';
import { Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Warnings } from '../../ui/states';
import type { TickOf } from './use-mission-map';

function Breaches({ breaches }: Pick<Analysis, 'breaches'>) {
  if (breaches.length === 0) return null;
  return (
    <Alert
      color="red"
      p="xs"
      flex="none"
      icon={<IconAlertOctagon size={18} />}
      title={count(breaches.length, 'breach', 'breaches')}
    >
      {breaches.map((breach, index) => (
        <Text key={index}>{describeBreach(breach)}</Text>
      ))}
    </Alert>
  );
}

/** Beside a plan's status, wherever that is shown. */
export function BreachBadge({ plan }: { plan: Plan }) {
  const { current } = useApi(missionsApi.asApplied, { params: { id: plan.id } });
  const { length } = current?.analysis?.breaches ?? [];
  return length > 0 && <Badge color="red">{count(length, 'breach', 'breaches')}</Badge>;
}

const ALWAYS: CoveragePart[] = ['covered', 'missed', 'twice', 'outside', 'exclusion'];
const IF_ANY: CoveragePart[] = ['buffer', 'offWind', 'drift'];

/** The figures are the map's legend too, and each one's tick shows or hides its ground. */
export function CoverageFigures({ analysis, tickOf }: { analysis: Analysis; tickOf: TickOf }) {
  const { figures, basis, breaches, windNote } = analysis;
  const parts = [...ALWAYS, ...IF_ANY.filter((part) => figures[`${part}Acres`] > 0)];
  return (
    <>
      <Breaches breaches={breaches} />
      <Figures
        items={{
          Blocks: inAcres(figures.blockAcres),
          [isFlightPath(basis) ? 'Flown over' : 'Sprayed']: inAcres(figures.sprayedAcres),
          [isFlightPath(basis) ? 'Under the flight path' : 'Covered']:
            `${formatNumber(figures.coveragePercent, 1)}%`,
        }}
      />
      {basis === 'flightPath' && <Warnings items={[BASIS_NOTES[basis]]} />}
      <Stack gap={8} role="group" aria-label="Coverage">
        {parts.map((part) => {
          const { label, colour, dashed } = COVERAGE_LOOKS[part];
          return (
            <Group key={part} gap={8} wrap="nowrap">
              <Checkbox
                flex={1}
                size="xs"
                {...tickOf(part)}
                label={
                  <Group component="span" gap={6} fz="sm">
                    <SwatchPicture swatch={{ shape: 'area', fill: colour, line: colour, dashed }} />
                    {part === 'covered' && isFlightPath(basis)
                      ? 'Flight path over the blocks'
                      : label}
                  </Group>
                }
              />
              <Text>{inAcres(figures[`${part}Acres`])}</Text>
            </Group>
          );
        })}
      </Stack>
      <Text size="xs" c="dimmed">
        {[basis !== 'flightPath' && BASIS_NOTES[basis], windNote].filter(Boolean).join(' ')}
      </Text>
    </>
  );
}

export function BlockCoverage({ plan, analysis }: { plan: Plan; analysis: Analysis }) {
  return (
    <Section title="Blocks">
      {analysis.blocks.map(({ id, name, acres, treatedPercent }) => (
        <RelatedRow key={id} name={name} to={paths.site(id)}>
          {plan.blocks.some((block) => block.id === id && block.treated) && (
            <Badge color="green">Treated</Badge>
          )}
          {formatNumber(treatedPercent)}% of {inAcres(acres)}
        </RelatedRow>
      ))}
    </Section>
  );
}
