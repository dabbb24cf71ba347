import { sum } from '../arrays';
import { count } from '../text';
import { formatNumber } from '../units';

export const WATER_CONDITION_LABELS = {
  stagnant: 'Stagnant',
  flowing: 'Flowing',
  flooded: 'Flooded',
  damp: 'Damp, no standing water',
  dry: 'Dry',
  entryDenied: 'Entry denied',
} as const;
export type WaterCondition = keyof typeof WATER_CONDITION_LABELS;

export const canBeDipped = (condition: WaterCondition | null) =>
  condition !== 'damp' && condition !== 'dry' && condition !== 'entryDenied';

export const ACTION_TAKEN_LABELS = {
  none: 'None needed',
  treated: 'Treated',
  treatmentNeeded: 'Treatment needed later',
  sourceReduced: 'Drained or removed',
  ownerAdvised: 'Owner advised',
} as const;

export const SAMPLE_STATUS_LABELS = {
  awaiting: 'Awaiting identification',
  done: 'Identified',
} as const;

export const STAGE_LABELS = {
  instar1: '1st',
  instar2: '2nd',
  instar3: '3rd',
  instar4: '4th',
  pupae: 'Pupae',
} as const;
export type Stage = keyof typeof STAGE_LABELS;
export const STAGES = Object.keys(STAGE_LABELS) as Stage[];

type Stages = Record<Stage, number | null>;

/** Null where nothing was counted, which is not the same as none found. */
export function totalOf(counts: readonly Stages[]): number | null {
  const given = counts.flatMap((row) => STAGES.flatMap((stage) => row[stage] ?? []));
  return given.length > 0 ? sum(given) : null;
}

interface Dipped {
  dips: number | null;
  positiveDips: number | null;
  counts: readonly Stages[];
}

export function larvaePerDip({ dips, positiveDips, counts }: Dipped): number | null {
  const total = totalOf(counts) ?? (positiveDips === 0 ? 0 : null);
  return dips && total !== null ? total / dips : null;
}

interface Inspection extends Dipped {
  condition: WaterCondition;
  containers: number | null;
  positiveContainers: number | null;
}

/** The first figure that contradicts another, as a field and a message. */
export function contradictionIn(found: Inspection): [field: string, message: string] | null {
  const { dips, positiveDips, containers, positiveContainers } = found;
  const total = totalOf(found.counts) ?? 0;
  if (!canBeDipped(found.condition) && (dips || positiveDips || total > 0))
    return ['condition', 'Dips and larvae need standing water'];
  if (canBeDipped(found.condition) && !dips && !containers)
    return ['dips', 'Please enter the dips taken, or the containers looked into'];
  if ((positiveDips ?? 0) > (dips ?? 0))
    return ['positiveDips', 'This is more than the dips taken'];
  if ((positiveContainers ?? 0) > (containers ?? 0))
    return ['positiveContainers', 'This is more than the containers looked into'];
  return total > 0 && positiveDips === 0 && !positiveContainers
    ? ['positiveDips', 'Larvae were counted, so some dip or container was positive']
    : null;
}

export function describeInspection(found: Inspection, breedingLevel?: string): string {
  const { dips, positiveDips, containers, positiveContainers } = found;
  const perDip = larvaePerDip(found);
  const parts = [
    WATER_CONDITION_LABELS[found.condition],
    perDip === 0 && `no larvae in ${count(dips ?? 0, 'dip')}`,
    perDip && `${formatNumber(perDip, 1)} a dip`,
    perDip && breedingLevel?.toLowerCase(),
    perDip === null && positiveDips && `${positiveDips} of ${count(dips ?? 0, 'dip')} positive`,
    containers && `${positiveContainers ?? 0} of ${count(containers, 'container')} positive`,
  ];
  return parts.filter(Boolean).join(', ');
}

export const PUMP_ACTION_LABELS = {
  checked: 'Checked only',
  started: 'Pump started',
  stopped: 'Pump stopped',
  opened: 'Culverts opened',
  closed: 'Culverts closed',
} as const;

export const COVER_LABELS = { open: 'Open', partial: 'Partly shaded', dense: 'Dense' } as const;

export const COMPASS_POINTS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
