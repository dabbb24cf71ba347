import { Text } from '@mantine/core';
import { type FieldState, operationsApi } from '../../../contract/operations';
import { OPERATION_LABELS, OPERATIONS } from '../../../domain/rules/operations';
import { count } from '../../../domain/text';
import { useApi } from '../../api/hooks';
import { useCan, useSettings } from '../../api/session';
import { LinkTo } from '../../ui/link-to';
import { paths } from '../../ui/paths';
import { useDates } from '../../ui/use-dates';

/** Undefined while it loads, and for someone who may not see operations. */
export function useFieldState(id: number): FieldState | undefined {
  const can = useCan()(operationsApi.fieldState);
  return useApi(operationsApi.fieldState, can && id > 0 ? { params: { id } } : null).current;
}

/** What the site's type allows, and the user's rights too. */
export function useOfferedKinds(site: FieldState | undefined) {
  const can = useCan();
  return (site?.offers ?? []).filter((kind) =>
    can({ access: { module: OPERATIONS[kind].module, right: 'add' } }),
  );
}

const residualOf = ({ residualDaysLeft: days }: FieldState) =>
  days === null ? null : days === 0 ? 'Ended' : `${count(days, 'day')} left`;

/** What was last done at a site, to stand among its other facts. */
export function useWorkFacts(id: number) {
  const [site, { date }, settings] = [useFieldState(id), useDates(), useSettings()];
  if (!site) return {};
  const { lastAction, lastTreatedAt, lastBillableMinutes: minutes } = site;
  return {
    'Last action': lastAction && (
      <LinkTo to={paths.operation(lastAction)}>
        {OPERATION_LABELS[lastAction.kind]}, {date(lastAction.startedAt)}
      </LinkTo>
    ),
    'Last treated': lastTreatedAt && date(lastTreatedAt),
    'Last material': settings.SHOW_LAST_MATERIAL && site.lastMaterial,
    Residual: [
      residualOf(site),
      site.residualMaterial !== site.lastMaterial &&
        settings.SHOW_LAST_MATERIAL &&
        site.residualMaterial,
    ]
      .filter(Boolean)
      .join(', '),
    'Last billable':
      settings.SHOW_BILLABLE_MINUTES &&
      site.billable &&
      minutes !== null &&
      count(minutes, 'minute'),
  };
}

/** Above a new operation's form: what the last person here found and did. */
export function LastWork({ site }: { site: FieldState }) {
  const { date } = useDates();
  const { lastAction, lastTreatedAt, lastMaterial, residualDaysLeft } = site;
  const lines = [
    lastAction &&
      lastAction.kind !== 'treatment' &&
      `Last here ${date(lastAction.startedAt)}: ${lastAction.summary}.`,
    lastTreatedAt && `Last treated ${date(lastTreatedAt)} with ${lastMaterial}.`,
    residualDaysLeft &&
      `The residual of ${site.residualMaterial} has ${count(residualDaysLeft, 'day')} left.`,
  ];
  return (
    <Text c="dimmed">
      {lines.filter(Boolean).join(' ') || 'This is the first visit on record at this site.'}
    </Text>
  );
}
