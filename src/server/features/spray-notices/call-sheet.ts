import { METHOD_LABELS, TREATMENT_KIND_LABELS } from '../../../domain/rules/plans';
import { formatDateTime } from '../../../domain/time-text';
import { formatFeet } from '../../../domain/units';
import type { Caller } from '../../http/endpoint';
import { paperFile } from '../../http/paper-file';
import { enforce } from '../../records/refusal';
import { readLabel } from '../materials/queries';
import { licenceOf } from '../plans/product';
import { readSettings } from '../settings/queries';
import { standingOf } from './queries';

export async function printCallSheet(caller: Caller, planId: number) {
  const [{ plan, neighbours, toTell }, clock] = [
    await standingOf(caller.db, planId, caller.now),
    await readSettings(caller.db),
  ];
  const toCall = neighbours.filter(({ state }) => state === 'toCall' || state === 'queued');
  enforce(toCall.length > 0 ? null : 'Nobody is waiting for a call.');
  const when = (instant: string | null) => (instant ? formatDateTime(instant, clock) : '');
  const label = plan.materialId === null ? null : await readLabel(caller.db, plan.materialId);
  const { licenceNumber } = await licenceOf(caller.db, plan);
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
          Applicator: [plan.applicator, licenceNumber].filter(Boolean).join(', licence '),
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
