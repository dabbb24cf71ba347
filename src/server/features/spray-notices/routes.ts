import { DONE } from '../../../contract/core/fields';
import { sprayNoticesApi as api } from '../../../contract/spray-notices';
import { METHOD_LABELS, TREATMENT_KIND_LABELS } from '../../../domain/rules/plans';
import { formatDateTime } from '../../../domain/time';
import { formatFeet } from '../../../domain/units';
import { type Caller, handle } from '../../http/endpoint';
import { paperFile } from '../../http/paper-file';
import { enforce } from '../../records/refusal';
import { readPlan } from '../plans/queries';
import { readSettings } from '../settings/queries';
import { readLabel } from '../stock/materials';
import { neighboursOf } from './neighbours';
import { recordCall, sendSprayNotice } from './operations';
import { noticeStanding } from './queries';

async function standingOf({ db, now }: Caller, planId: number) {
  const plan = await readPlan(db, planId);
  const around = await neighboursOf(db, plan, now);
  return { plan, toTell: around.toTell, ...(await noticeStanding(db, plan, around)) };
}

async function printCallSheet(caller: Caller, planId: number) {
  const [{ plan, neighbours, toTell }, clock] = [
    await standingOf(caller, planId),
    await readSettings(caller.db),
  ];
  const toCall = neighbours.filter(({ state }) => state === 'toCall' || state === 'queued');
  enforce(toCall.length > 0 ? null : 'Nobody is waiting for a call.');
  const when = (instant: string | null) => (instant ? formatDateTime(instant, clock) : '');
  const label = plan.materialId === null ? null : await readLabel(caller.db, plan.materialId);
  const remarksOn = ({ entryId, isSuspended }: (typeof toCall)[number]) => {
    const entry = toTell.find(({ id }) => id === entryId);
    return [
      entry?.language === 'es' && 'Speaks Spanish.',
      isSuspended && 'Say that their opt-out is suspended.',
      entry?.doNotSpray && !isSuspended && `We keep ${formatFeet(entry.bufferFeet)} clear of them.`,
    ].filter((remark) => typeof remark === 'string');
  };
  const columns = ['Who', 'Phone', 'Distance', 'Call by', 'Time called, and outcome'];
  return paperFile(caller, `call-sheet-${plan.id}`, {
    title: 'Call sheet',
    caption: plan.name,
    parts: [
      {
        heading: 'What to tell them',
        facts: {
          When: when(plan.scheduledAt),
          How: `${TREATMENT_KIND_LABELS[plan.kind]}, ${METHOD_LABELS[plan.method]}`,
          Product: [plan.material, label?.epaNumber && `EPA ${label.epaNumber}`]
            .filter(Boolean)
            .join(', '),
          Ingredients: label?.ingredients.map(({ name }) => name).join(', '),
          Bees: label?.isToxicToBees && 'It is toxic to bees, so hives should be protected.',
          Applicator: [plan.applicator, plan.licenceNumber].filter(Boolean).join(', licence '),
        },
      },
      {
        heading: 'Who to call',
        columns: columns.map((label) => ({ label })),
        rows: toCall.map((person) => [
          [person.name, person.contactName, ...remarksOn(person)].filter(Boolean),
          person.phone || 'None: visit',
          formatFeet(Math.round(person.distanceFeet)),
          when(person.deadline),
          '',
        ]),
      },
    ],
  });
}

export const sprayNoticeEndpoints = [
  handle(api.standing, (call) => standingOf(call, call.params.id)),
  handle(api.send, ({ write, params, body }) => write((w) => sendSprayNotice(w, params.id, body))),
  handle(api.callSheet, (call) => printCallSheet(call, call.params.id)),
  handle(api.recordCall, async ({ write, params, body }) => {
    await write((w) => recordCall(w, params.id, body.outcome));
    return DONE;
  }),
];
