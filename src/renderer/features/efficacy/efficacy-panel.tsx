import { Text } from '@mantine/core';
import { type Efficacy, efficacyApi, type EfficacyWindows } from '../../../contract/efficacy';
import type { Plan } from '../../../contract/plans';
import { inAcres } from '../../../domain/missions/wording';
import { formatCents } from '../../../domain/money';
import { formatNumber } from '../../../domain/units';
import { useSend } from '../../api/hooks';
import { useCan } from '../../api/session';
import { Facts, Figures } from '../../ui/facts';
import { IdField } from '../../ui/form/fields';
import { NumberField } from '../../ui/form/number-field';
import { Pair } from '../../ui/form/pair';
import { LinkTo } from '../../ui/link-to';
import { Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { SmallTable } from '../../ui/small-table';
import { Warnings } from '../../ui/states';
import { useAttempt } from '../../ui/use-attempt';
import { useDates } from '../../ui/use-dates';

interface Props {
  plan: Plan;
  efficacy: Efficacy;
  windows: EfficacyWindows;
  setWindows: (windows: EfficacyWindows) => void;
}

const percent = (value: number | null) =>
  value === null ? 'Not known' : `${formatNumber(value)}%`.replace('-', '−');
const rate = (side: Efficacy['treated']['before']) =>
  side ? formatNumber(side.perTrapNight, 1) : '–';

function Counts({ treatedSites, treated, control }: Efficacy) {
  const rows = [
    ...treatedSites.map((site) => ({ ...site, role: 'Treated' })),
    ...(treatedSites.length > 1 ? [{ ...treated, id: 0, name: 'Together', role: 'Treated' }] : []),
    ...(control ? [{ ...control, role: 'Control' }] : []),
  ];
  if (rows.length === 0) return null;
  return (
    <Section title="Females a trap-night">
      <SmallTable
        label="Trap counts before and after"
        rows={rows}
        columns={[
          {
            label: 'Trap site',
            cell: ({ id, name }) =>
              id ? <LinkTo to={paths.trapHistory(id)}>{name}</LinkTo> : name,
          },
          { label: 'Role', cell: ({ role }) => role },
          { label: 'Before', cell: ({ before }) => rate(before), isFigure: true },
          { label: 'After', cell: ({ after }) => rate(after), isFigure: true },
        ]}
      />
    </Section>
  );
}

export function EfficacyPanel({ plan, efficacy, windows, setWindows }: Props) {
  const [send, can, { attempt, fault }, { day }] = [useSend(), useCan(), useAttempt(), useDates()];
  const { control, candidates, firstDay, lastDay, centsPerAcre, costCents, whyUnknown } = efficacy;
  const offered =
    control && !candidates.some(({ id }) => id === control.id)
      ? [control, ...candidates]
      : candidates;
  const daysField = (key: keyof EfficacyWindows, label: string) => (
    <NumberField
      label={label}
      unit="days"
      mostDecimals={0}
      placeholder={String(efficacy[key])}
      value={windows[key] ?? null}
      onChange={(days) => setWindows({ ...windows, [key]: days ? Math.min(days, 60) : undefined })}
    />
  );
  return (
    <>
      <Figures
        items={{
          'Product cost an acre':
            centsPerAcre === null ? 'Not known' : formatCents(Math.round(centsPerAcre)),
          'Fall at treated traps': percent(efficacy.reductionPercent),
          'Percent control': percent(efficacy.percentControl),
        }}
      />
      <Warnings items={whyUnknown ? [whyUnknown] : []} />
      <IdField
        label="Control site"
        placeholder={
          offered.length > 0
            ? 'Choose an untreated trap site'
            : 'No trap site was far enough from spraying'
        }
        description="Only trap sites that lay far enough from all spraying in these days are offered."
        disabled={!can(efficacyApi.setControlSite)}
        records={offered.map(({ id, name, miles, before, after }) => ({
          id,
          name: `${name}, ${formatNumber(miles, 1)} mi${before && after ? '' : ', lacks counts'}`,
        }))}
        value={control?.id ?? null}
        error={fault}
        onChange={(siteId) =>
          void attempt(() =>
            send(efficacyApi.setControlSite, { params: plan, body: { ...windows, siteId } }),
          )
        }
      />
      <Pair>
        {daysField('daysBefore', 'Counted before')}
        {daysField('daysAfter', 'Counted after')}
      </Pair>
      <Counts {...efficacy} />
      <Facts
        items={{
          Treatment:
            firstDay && lastDay && [...new Set([day(firstDay), day(lastDay)])].join(' to '),
          'Area recorded': efficacy.acres > 0 && inAcres(efficacy.acres),
          'Product cost': costCents !== null && formatCents(costCents),
        }}
      />
      <Text size="xs" c="dimmed">
        Percent control is by Mulla's formula: the change at the treated traps, set against the
        change at the control. A few trap-nights give only a rough figure.
      </Text>
    </>
  );
}
