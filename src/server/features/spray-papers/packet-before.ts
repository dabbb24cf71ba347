import type { Plan } from '../../../contract/plans';
import type { Settings } from '../../../contract/settings';
import type { SprayCheck } from '../../../contract/spray-checks';
import type { NoticeRecipient } from '../../../contract/spray-notices';
import { APPROVAL_LABELS } from '../../../domain/rules/blocks';
import {
  CHECK_LINE_LABELS,
  OUTCOME_LABELS,
  VERDICT_LABELS,
} from '../../../domain/rules/spray-checks';
import { CALL_OUTCOME_LABELS, noticeDeadline } from '../../../domain/rules/spray-notices';
import { count } from '../../../domain/text';
import { formatDateTime } from '../../../domain/time';
import { formatFeet, formatNumber, toAcres } from '../../../domain/units';
import type { PaperPart } from '../../../formats/papers/paper';
import { tableOr } from '../../../formats/papers/tables';
import type { Db } from '../../db/tables';
import { nameIn, userName } from '../../records/names';
import { readSprayNotices } from '../spray-notices/queries';

/** The packet's record of what came before the spraying. What is missing is said, not left out. */

const signed = (who: string | null, at: string | null, clock: Settings) =>
  at ? [who ?? '', formatDateTime(at, clock)] : '';

export async function reasonsFor(db: Db, plan: Plan, check: SprayCheck | null, clock: Settings) {
  const requests = await db
    .selectFrom('planRequests')
    .select(['alertMessage', 'createdAt', 'decidedAt'])
    .select([
      nameIn<string>('sites', 'planRequests.blockId').as('block'),
      userName('planRequests.createdBy').as('createdBy'),
      userName<string | null>('planRequests.decidedBy').as('decidedBy'),
    ])
    .where('planId', '=', plan.id)
    .orderBy('id')
    .execute();
  const blocks = await db
    .selectFrom('planBlocks')
    .innerJoin('sites', 'sites.id', 'blockId')
    .select(['name', 'approval', 'decidedAt', 'treated'])
    .select(userName<string | null>('sites.decidedBy').as('decidedBy'))
    .where('planId', '=', plan.id)
    .orderBy('sortKey')
    .execute();
  const evidence = check?.lines.find(({ key }) => key === 'surveillance');
  return [
    {
      heading: 'Justification',
      text: evidence
        ? [evidence.reason, ...evidence.details.map((detail) => `•  ${detail}`)].join('\n')
        : 'No pre-spray check recorded the surveillance behind this plan.',
    },
    tableOr(
      'Requests for treatment',
      ['Block', 'Reason', 'Asked by', 'Approved by'],
      requests.map((one) => [
        ...[one.block, one.alertMessage],
        signed(one.createdBy, one.createdAt, clock),
        signed(one.decidedBy, one.decidedAt, clock),
      ]),
      'The plan was made without a request.',
    ),
    tableOr(
      'Approval of the blocks',
      ['Block', 'Approval today', 'Decided by', 'Confirmed as treated'],
      blocks.map((one) => [
        ...[one.name, one.approval ? APPROVAL_LABELS[one.approval] : ''],
        ...[signed(one.decidedBy, one.decidedAt, clock), one.treated ? 'Yes' : 'No'],
      ]),
      'The plan has routes only.',
    ),
  ];
}

export function checksOf([check, ...earlier]: SprayCheck[], clock: Settings): PaperPart[] {
  const heading = 'Pre-spray check';
  if (!check) return [{ heading, text: 'This plan was never checked.' }];
  const by = (who: string | null, at: string) => `${who}, ${formatDateTime(at, clock)}`;
  const overrideOf = (one: SprayCheck) =>
    one.overriddenAt && `${one.overrideReason} (${by(one.overriddenBy, one.overriddenAt)})`;
  const { windMph = null, fahrenheit = null, source = 'typed' } = check.weather ?? {};
  const expected = [
    windMph !== null && `${windMph} mph`,
    fahrenheit !== null && `${fahrenheit} °F`,
  ];
  const sources = { typed: 'typed in', forecast: 'forecast', both: 'partly forecast' };
  const facts = {
    Outcome: OUTCOME_LABELS[check.outcome],
    'Checked by': by(check.createdBy, check.createdAt),
    'For spraying at': formatDateTime(check.subject.scheduledAt, clock),
    'Expected weather':
      check.weather && `${expected.filter(Boolean).join(', ')} (${sources[source]})`,
    Emergency: check.subject.emergency,
    'Overridden because': overrideOf(check),
  };
  const lines = check.lines.map(({ key, verdict, reason, details }) => [
    ...[CHECK_LINE_LABELS[key], VERDICT_LABELS[verdict]],
    [reason, ...(key === 'surveillance' ? [] : details)],
  ]);
  const before = earlier.map((one) => {
    const doubted = one.lines.filter(({ verdict }) => verdict === 'fail' || verdict === 'unknown');
    return [
      signed(one.createdBy, one.createdAt, clock),
      [OUTCOME_LABELS[one.outcome], overrideOf(one) ?? []].flat(),
      doubted.map(({ key }) => CHECK_LINE_LABELS[key]).join(', '),
    ];
  });
  return [
    { heading, facts },
    { columns: ['Line', 'Result', 'Reason'].map((label) => ({ label })), rows: lines },
    ...(before.length > 0
      ? [tableOr('Earlier checks', ['Checked by', 'Outcome', 'Failed or unknown'], before, '')]
      : []),
  ];
}

function attemptsOf({ mail, calls }: NoticeRecipient, clock: Settings): string[] {
  const mailed = mail && (mail.sentAt ? 'Mailed' : `Mail ${mail.status}`);
  const called = calls.map(
    (call) => `${CALL_OUTCOME_LABELS[call.outcome]}, ${formatDateTime(call.createdAt, clock)}`,
  );
  return [[mailed ?? [], called].flat().join('\n') || 'Not called'];
}

/** It leaves the district, so it gives no e-mail address or phone number. */
export async function noticesOf(db: Db, plan: Plan, clock: Settings) {
  const notices = (await readSprayNotices(db, plan.id)).toReversed();
  if (notices.length === 0) return [{ heading: 'Notices', text: 'No notice was sent.' }];
  return notices.map(({ scheduledAt, createdAt, createdBy, recipients }) => {
    const rows = recipients.map((one) => {
      const isLate = one.toldAt && one.toldAt > noticeDeadline(scheduledAt, one.noticeHours);
      return [
        ...[one.name, formatFeet(Math.round(one.distanceFeet))],
        attemptsOf(one, clock),
        one.toldAt
          ? [
              formatDateTime(one.toldAt, clock),
              `${isLate ? 'Later than' : 'Met'} the ${one.noticeHours} hours owed`,
            ]
          : 'Not told',
      ];
    });
    return {
      ...tableOr(
        `Notice of spraying at ${formatDateTime(scheduledAt, clock)}`,
        ['Who', 'Distance', 'How', 'Told'],
        rows,
        '',
      ),
      note: `Given by ${createdBy}, ${formatDateTime(createdAt, clock)}, to ${count(rows.length, 'registrant')}.`,
    };
  });
}

export async function exportsOf(db: Db, plan: Plan, clock: Settings): Promise<PaperPart[]> {
  const files = await db
    .selectFrom('exportPlans')
    .innerJoin('exports', 'exports.id', 'exportId')
    .select(['fileName', 'sha256', 'createdAt', 'squareMetres', 'isUnchecked', 'draftAsOf'])
    .select(userName('exports.createdBy').as('createdBy'))
    .where('planId', '=', plan.id)
    .orderBy('exports.id')
    .execute();
  if (files.length === 0) return [{ heading: 'Exported files', text: 'No file was exported.' }];
  return files.map((file, index) => ({
    ...(index === 0 && { heading: 'Exported files' }),
    facts: {
      File: `${file.fileName}, ${formatNumber(toAcres(file.squareMetres), 1)} ac`,
      'Exported by': `${file.createdBy}, ${formatDateTime(file.createdAt, clock)}`,
      Draft: file.draftAsOf ? 'Made offline' : file.isUnchecked && 'Made without a cleared check',
    },
    checksum: file.sha256,
  }));
}
