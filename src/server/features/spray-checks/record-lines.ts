import { sql } from 'kysely';
import type { Plan } from '../../../contract/plans';
import type { Settings } from '../../../contract/settings';
import type { NoticeStanding } from '../../../contract/spray-notices';
import { rejectedRequestWarnings, whyNotPlanBlock } from '../../../domain/rules/blocks';
import { fail, type Finding, pass, unknown, warn } from '../../../domain/rules/spray-checks';
import { RECIPIENT_STATE_LABELS } from '../../../domain/rules/spray-notices';
import { count } from '../../../domain/text';
import { formatDate, formatDateTime, formatDay } from '../../../domain/time';
import { formatAcres, formatFeet, formatNumber, toAcres } from '../../../domain/units';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { nameIn, userName } from '../../records/names';
import { readBlockRows } from '../blocks/queries';
import { readSupply } from '../calculator/supply';
import { readConverter } from '../materials/queries';
import { calibrationOn } from '../upkeep/queries';
import type { Scene } from './scene';
import type { JudgedGround } from './tasks';

/** The lines of the pre-spray check that are decided by the district's other records. */

export async function approvalsLine(db: Db, plan: Plan, settings: Settings): Promise<Finding> {
  const ids = plan.blocks.filter(({ treated }) => !treated).map(({ id }) => id);
  const blocks = await readBlockRows(db, ids, 'blockIds');
  const faults = blocks.flatMap((block) => {
    const blocker = whyNotPlanBlock(block, settings);
    return blocker ? `${block.name}: ${blocker}` : [];
  });
  const [rejected] = rejectedRequestWarnings(blocks);
  if (faults.length > 0)
    return fail(`${count(faults.length, 'block lacks', 'blocks lack')} approval.`, faults);
  if (rejected) return fail(rejected);
  const requests = await db
    .selectFrom('planRequests')
    .select(['decidedAt', nameIn<string>('sites', 'blockId').as('block')])
    .select(userName('planRequests.decidedBy').as('approver'))
    .where(isOneOf('blockId', ids))
    .where('status', 'in', ['approved', 'planned'])
    .orderBy('id')
    .execute();
  return pass(
    settings.SITE_WORKFLOW
      ? 'Every block is approved.'
      : 'Blocks need no approval in this district.',
    requests.flatMap(({ block, approver, decidedAt }) =>
      decidedAt
        ? `${block}: request approved by ${approver}, ${formatDate(decidedAt, settings)}`
        : [],
    ),
  );
}

export function exclusionsLine({ around, cutting }: Scene, cut: JudgedGround): Finding {
  if (cut.refusal) return fail(cut.refusal);
  if (around.signUps.length > 0)
    return fail(
      `${count(around.signUps.length, 'sign-up nearby waits', 'sign-ups nearby wait')} to be confirmed.`,
      around.signUps.map(({ name }) => name),
    );
  const suspended = around.toTell.filter(({ isSuspended }) => isSuspended);
  const cautions = [
    ...cut.warnings,
    ...(suspended.length > 0
      ? [`An emergency suspends ${count(suspended.length, 'courtesy opt-out')}.`]
      : []),
  ];
  const reason =
    cutting.length > 0
      ? `${count(cutting.length, 'exclusion is', 'exclusions are')} cut out.`
      : 'No exclusion touches it.';
  return (cautions.length > 0 ? warn : pass)([reason, ...cautions].join(' '), [
    ...cutting.map(
      ({ name, overlayName, bufferFeet }) => `${name} (${overlayName}), ${formatFeet(bufferFeet)}`,
    ),
    ...suspended.map(({ name }) => `${name}: opt-out suspended`),
  ]);
}

export function noticesLine(
  { neighbours, emergency }: NoticeStanding,
  settings: Settings,
): Finding {
  if (neighbours.length === 0) return pass('Nobody in the registry is near enough to need notice.');
  const details = neighbours.map(
    ({ name, state, sent, noticeHours }) =>
      `${name}: ${RECIPIENT_STATE_LABELS[state].toLowerCase()}${sent?.toldAt ? `, ${formatDateTime(sent.toldAt, settings)}` : ''} (owed ${count(noticeHours, 'hour')})`,
  );
  const inState = (...states: string[]) =>
    neighbours.filter(({ state }) => states.includes(state)).length;
  const ofAll = (some: number) => `${some} of ${count(neighbours.length, 'neighbour')}`;
  const [untold, late, queued] = [inState('due', 'toCall'), inState('late'), inState('queued')];
  if (untold > 0) return fail(`Not yet told: ${ofAll(untold)}.`, details);
  if (late > 0) return fail(`Told too late: ${ofAll(late)}.`, details);
  if (queued > 0) return unknown(`Mail has not yet left for ${ofAll(queued)}.`, details);
  return pass(
    `Told in time: ${ofAll(neighbours.length)}${emergency ? `, under ${emergency}` : ''}.`,
    details,
  );
}

export async function calibrationLine(
  db: Db,
  plan: Plan,
  day: string,
  settings: Settings,
): Promise<Finding> {
  const { equipmentId, materialId, equipment } = plan;
  if (equipmentId === null) return unknown('The plan names no equipment.');
  const calibration = await calibrationOn(db, { equipmentId, materialId, day });
  return calibration
    ? pass(`${equipment} is calibrated until ${formatDay(calibration.validUntil, settings)}.`)
    : fail(`${equipment} has no calibration that holds for this product that day.`);
}

export async function stockLine(
  db: Db,
  { plan, label }: Scene,
  acres: number,
  day: string,
): Promise<Finding> {
  if (plan.usesOwnProduct) return pass('The contractor brings the product.');
  if (!label || plan.rate === null) return unknown('The plan has no rate.');
  const wanted = { materialId: label.id, unitId: label.unitId, placeId: null, day };
  const { usable } = await readSupply(db, await readConverter(db, label.id), wanted);
  const { promised } = await db
    .selectFrom('plans')
    .innerJoin('planAreas', 'planAreas.planId', 'plans.id')
    .select(sql<number | null>`sum(rate * square_metres)`.as('promised'))
    .where('status', '=', 'scheduled')
    .where('materialId', '=', label.id)
    .where('usesOwnProduct', '=', false)
    .where('id', '<>', plan.id)
    .executeTakeFirstOrThrow();
  const [needed, others] = [plan.rate * acres, toAcres(promised ?? 0)];
  const amount = (figure: number) => `${formatNumber(figure, 1)} ${label.unit}`;
  const reason = `It needs ${amount(needed)} for ${formatAcres(acres)}, and ${amount(usable)} is fit to use that day.`;
  if (needed > usable) return fail(reason);
  return needed + others > usable
    ? warn(`${reason} Other scheduled plans need ${amount(others)} of that.`)
    : pass(reason);
}
