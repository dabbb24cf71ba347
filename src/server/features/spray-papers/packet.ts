import type { AsApplied } from '../../../contract/missions';
import type { Plan } from '../../../contract/plans';
import type { Settings } from '../../../contract/settings';
import { SOURCE_LABELS } from '../../../domain/missions/choices';
import {
  BASIS_NOTES,
  coverageFacts,
  describeBreach,
  logFacts,
} from '../../../domain/missions/wording';
import {
  METHOD_LABELS,
  PLAN_STATUS_LABELS,
  TREATMENT_KIND_LABELS,
} from '../../../domain/rules/plans';
import { formatQuantity } from '../../../domain/stock/quantity';
import { formatDateTime } from '../../../domain/time';
import { formatNumber, round } from '../../../domain/units';
import type { PaperPart } from '../../../formats/papers/paper';
import { tableOr } from '../../../formats/papers/tables';
import type { Db } from '../../db/tables';
import type { Caller, Download } from '../../http/endpoint';
import { paperFile } from '../../http/paper-file';
import { currentPlan } from '../missions/analysis';
import { readAsApplied } from '../missions/as-applied';
import { licenceOf } from '../plans/product';
import { readSettings } from '../settings/queries';
import { checkStanding } from '../spray-checks/queries';
import { readTreatmentDetails } from '../treatments/queries';
import { checksOf, exportsOf, noticesOf, reasonsFor } from './packet-before';
import { planMap } from './plan-map';

const MAP_HEIGHT = 280;

const amount = (value: number | null, unit: string) =>
  value === null ? 'Not known' : formatQuantity(round(value, 3), unit);

/** What an inspector asks first stands first, good or bad. */
function summaryOf(plan: Plan, { analysis, files }: AsApplied, clock: Settings): PaperPart[] {
  const breaches = analysis?.breaches.map(describeBreach) ?? [];
  const verdict = files.some(({ log }) => log)
    ? 'The logs show no breach.'
    : 'No GPS log has been added, so where the spray went is not known.';
  return [
    {
      facts: {
        Status: [PLAN_STATUS_LABELS[plan.status], plan.statusReason].filter(Boolean).join(': '),
        Scheduled: plan.scheduledAt && formatDateTime(plan.scheduledAt, clock),
        Work: `${TREATMENT_KIND_LABELS[plan.kind]}, ${METHOD_LABELS[plan.method]}, ${formatNumber(plan.acres, 1)} ac after exclusions`,
        Product: [plan.material, plan.rate && formatQuantity(plan.rate, `${plan.rateUnit}/ac`)]
          .filter(Boolean)
          .join(' at '),
        'Planned applicator': [plan.applicator, plan.licenceNumber]
          .filter(Boolean)
          .join(', licence '),
        Equipment: plan.equipment,
        'Of the whole blocks':
          analysis && coverageFacts(analysis.figures).Covered?.replace(' of ', ' covered, of '),
      },
    },
    {
      heading: breaches.length > 0 ? 'Breaches' : undefined,
      text: breaches.join('\n') || verdict,
      isBold: true,
      ...(analysis?.windNote && { note: analysis.windNote }),
    },
  ];
}

async function productOf(db: Db, { treatments, amounts }: AsApplied, clock: Settings) {
  const rows: (string | string[])[][] = [];
  for (const { id } of treatments) {
    const one = await readTreatmentDetails(db, id);
    const wind =
      one.windMph !== null && `${one.windMph} mph${one.windFrom ? ` from ${one.windFrom}` : ''}`;
    const weather = [wind, one.fahrenheit !== null && `${one.fahrenheit} °F`].filter(Boolean);
    for (const { material, epaNumber, lot, quantity, unit, rate, label } of one.products)
      rows.push([
        [formatDateTime(one.startedAt, clock), `Record ${id}`],
        [material, `EPA ${epaNumber || 'number not entered'}`, ...(lot ? [`Lot ${lot}`] : [])],
        [amount(quantity, unit), amount(rate, `${label.unit}/ac`), amount(one.acres, 'ac')],
        [one.applicator, one.licenceNumber],
        weather.join(', ') || 'Not recorded',
      ]);
  }
  const { unit, planned, logged, recorded, drawn } = amounts;
  return [
    tableOr(
      'Product and weather',
      ['Started', 'Product', 'Amount', 'Applicator', 'Weather'],
      rows,
      'No treatment has been recorded.',
    ),
    {
      facts: {
        Planned: amount(planned, unit),
        Logged: amount(logged, unit),
        Recorded: recorded === null ? 'None' : amount(recorded, unit),
        'Drawn from stock': drawn === null ? 'None' : amount(drawn, unit),
      },
    },
  ];
}

const filesOf = ({ files }: AsApplied, clock: Settings): PaperPart[] =>
  files.map((file) => ({
    heading: `${SOURCE_LABELS[file.source]}: ${file.name}`,
    note: file.notes.join(' '),
    facts: {
      'Added by': `${file.createdBy}, ${formatDateTime(file.createdAt, clock)}`,
      ...(file.log && logFacts({ ...file.log, ...file }, (at) => formatDateTime(at, clock))),
    },
    checksum: file.sha256,
  }));

/** All that the district can show for one mission, from why it was flown to what it used. */
export async function evidencePacket(caller: Caller, planId: number): Promise<Download> {
  const { db, now } = caller;
  const [plan, clock] = [await currentPlan(caller, planId), await readSettings(db)];
  const [applied, standing] = [
    await readAsApplied(caller, plan),
    await checkStanding(db, plan, now),
  ];
  const { check, earlier, voidedBy } = standing;
  const { analysis } = applied;
  const { map } = await planMap(caller, [{ plan, analysis }], MAP_HEIGHT);
  const parts: PaperPart[] = [
    ...summaryOf(
      { ...plan, licenceNumber: (await licenceOf(db, plan)).licenceNumber },
      applied,
      clock,
    ),
    {
      heading: analysis ? 'Coverage' : 'The area as planned',
      note: analysis ? BASIS_NOTES[analysis.basis] : '',
      map,
    },
    ...(analysis ? [{ heading: 'As applied', facts: coverageFacts(analysis.figures) }] : []),
    ...(await productOf(db, applied, clock)),
    ...(await reasonsFor(db, plan, check, clock)),
    ...checksOf(check ? [check, ...earlier] : [], clock),
    ...(voidedBy.length > 0
      ? [
          {
            text: `This check no longer holds. Changed since: ${voidedBy.join(', ')}.`,
            isBold: true,
          },
        ]
      : []),
    ...(await noticesOf(db, plan, clock)),
    ...(await exportsOf(db, plan, clock)),
    ...filesOf(applied, clock),
  ];
  return paperFile(caller, `Evidence for plan ${plan.id}`, {
    title: `Evidence packet: ${plan.name}`,
    caption: `Plan ${plan.id}, from the district's records as of ${formatDateTime(now, clock)}`,
    parts,
  });
}
