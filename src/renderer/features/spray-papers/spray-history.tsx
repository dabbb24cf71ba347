import { Badge, Paper, SimpleGrid, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconDownload } from '@tabler/icons-react';
import { useMemo, useState } from 'react';
import { type SprayFinding, sprayHistoryApi } from '../../../contract/spray-papers';
import { treatmentsApi } from '../../../contract/treatments';
import { describeFinding, EVIDENCE_LABELS } from '../../../domain/missions/findings';
import { COVERAGE_LOOKS } from '../../../domain/missions/looks';
import { METHOD_LABELS } from '../../../domain/rules/plans';
import { addDays } from '../../../domain/time';
import { download } from '../../api/download';
import { useApi } from '../../api/hooks';
import { useCan } from '../../api/session';
import { shapes, type Style } from '../../map/layer';
import { COLOURS, faded } from '../../map/paint';
import { type Located, pointOf, usePlace } from '../../map/use-place';
import { ActionButton } from '../../ui/action-button';
import { RelatedRow } from '../../ui/facts';
import { DayField } from '../../ui/form/calendar-fields';
import { NumberField } from '../../ui/form/number-field';
import { Page, Scroll, Section, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Loaded } from '../../ui/states';
import { useDates } from '../../ui/use-dates';

const [USUAL_DAYS, USUAL_FEET] = [30, 1000];
const COLOUR_OF = {
  log: COVERAGE_LOOKS.covered.colour,
  drift: COVERAGE_LOOKS.drift.colour,
  plan: COLOURS.planFill,
  site: COLOURS.planFill,
};
const styleOf = ({ evidence }: SprayFinding): Style => ({
  fill: faded(COLOUR_OF[evidence], 0.4),
  line: COLOUR_OF[evidence],
  radius: 6,
});

function Findings({ answer, findings }: { answer: string; findings: SprayFinding[] }) {
  const [{ dateTime }, can] = [useDates(), useCan()];
  const pageOf = ({ planId, treatmentId: id }: SprayFinding) =>
    planId
      ? paths.asApplied(planId)
      : id && can(treatmentsApi.get)
        ? paths.operation({ kind: 'treatment', id })
        : undefined;
  return (
    <>
      <Paper withBorder p="sm" bg="var(--dipper-sunken)" flex="none">
        <Text fw={600} role="status">
          {answer}
        </Text>
      </Paper>
      <Section title="Treatments">
        {findings.map((one, index) => (
          <RelatedRow
            key={index}
            name={`${dateTime(one.at)}, ${one.place}`}
            to={pageOf(one)}
            detail={[
              one.products,
              METHOD_LABELS[one.method],
              one.applicator,
              EVIDENCE_LABELS[one.evidence],
            ]}
          >
            <Badge color={one.finding === 'near' ? 'gray' : 'orange'}>{describeFinding(one)}</Badge>
          </RelatedRow>
        ))}
      </Section>
    </>
  );
}

export function SprayHistoryScreen() {
  const today = useDates().today();
  const [asked, setAsked] = useState<
    Located & { from: string | null; to: string | null; withinFeet: number | null }
  >({
    ...{ address: '', latitude: null, longitude: null },
    ...{ from: addDays(today, -USUAL_DAYS), to: today, withinFeet: USUAL_FEET },
  });
  const set = (changes: Partial<typeof asked>) => setAsked((before) => ({ ...before, ...changes }));
  const [settled] = useDebouncedValue(asked, 200);
  const { from, to } = settled;
  const query = pointOf(settled) &&
    from &&
    to && {
      from,
      to,
      latitude: String(settled.latitude),
      longitude: String(settled.longitude),
      withinFeet: String(settled.withinFeet ?? USUAL_FEET),
    };
  const history = useApi(sprayHistoryApi.get, query ? { query } : null);
  const findings = history.current?.findings;
  const layers = useMemo(() => [shapes('sprayings', findings ?? [], styleOf)], [findings]);
  const place = usePlace(asked, {}, set, false, layers, true);
  const pdf = (
    <ActionButton
      needs={sprayHistoryApi.pdf}
      icon={IconDownload}
      blocker={findings ? null : 'Choose an address and dates first.'}
      onClick={() => download(sprayHistoryApi.pdf, { query: { ...query, address: asked.address } })}
    >
      PDF for the resident
    </ActionButton>
  );
  return (
    <Page title="Was this address sprayed?" actions={pdf}>
      <Split map={place.map}>
        <Scroll>
          {place.fields}
          <SimpleGrid cols={3} spacing="sm">
            <DayField label="From" value={asked.from} onChange={(day) => set({ from: day })} />
            <DayField label="To" value={asked.to} onChange={(day) => set({ to: day })} />
            <NumberField
              label="Within"
              unit="ft"
              placeholder={String(USUAL_FEET)}
              value={asked.withinFeet}
              onChange={(withinFeet) => set({ withinFeet })}
            />
          </SimpleGrid>
          {query ? (
            <Loaded query={history}>{(found) => <Findings {...found} />}</Loaded>
          ) : (
            <Text c="dimmed">Find an address or click the map, and give both dates.</Text>
          )}
        </Scroll>
      </Split>
    </Page>
  );
}
