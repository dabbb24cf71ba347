import {
  evidencePacketApi,
  printMapApi,
  type SprayQuestion,
  sprayHistoryApi,
} from '../../../contract/spray-papers';
import { unique } from '../../../domain/arrays';
import { boxOfPaths, growBox } from '../../../domain/geometry/box';
import type { Position } from '../../../domain/geometry/types';
import { answerOf, describeFinding, EVIDENCE_LABELS } from '../../../domain/missions/findings';
import { BASIS_NOTES } from '../../../domain/missions/wording';
import { METHOD_LABELS } from '../../../domain/rules/plans';
import { nameSome } from '../../../domain/text';
import { formatDate, formatDateTime, formatDay } from '../../../domain/time';
import { formatFeet, METRES_PER_FOOT } from '../../../domain/units';
import type { PaperLayer } from '../../../formats/papers/map';
import { type Caller, handle } from '../../http/endpoint';
import { paperFile } from '../../http/paper-file';
import { invalidField } from '../../records/refusal';
import { currentPlan, readAnalysis } from '../missions/analysis';
import { drawPaperMap } from '../missions/tasks';
import { refreshPlanAreas } from '../plans/areas';
import { readSettings } from '../settings/queries';
import { findSprayings } from './findings';
import { evidencePacket } from './packet';
import { backdropOf, planMap } from './plan-map';

const SCREEN_POINTS = 560;

async function printMap(
  call: Caller,
  { ids, coverage = true }: { ids: number[]; coverage?: boolean | undefined },
) {
  const given = [];
  for (const id of unique(ids)) {
    const plan = await currentPlan(call, id);
    given.push({ plan, analysis: await readAnalysis(call, plan) });
  }
  const shown = given.map(({ plan, analysis }) => ({ plan, analysis: coverage ? analysis : null }));
  return {
    ...(await planMap(call, shown)),
    title: nameSome(
      given.map(({ plan }) => plan.name),
      3,
    ),
    hasCoverage: given.some(({ analysis }) => analysis),
    notes: unique(shown.flatMap(({ analysis }) => (analysis ? BASIS_NOTES[analysis.basis] : []))),
  };
}

async function answer({ db, services }: Caller, question: SprayQuestion) {
  const { longitude, latitude, from, to, withinFeet } = question;
  if (to < from) throw invalidField('to', 'The last day may not be before the first');
  await refreshPlanAreas(services);
  const findings = await findSprayings(db, [longitude, latitude], [from, to], withinFeet);
  return { findings, answer: answerOf(findings, withinFeet) };
}

export const sprayPaperEndpoints = [
  handle(printMapApi.get, async (call) => {
    const { map, ...rest } = await printMap(call, call.query);
    return { ...rest, svg: await call.compute(drawPaperMap, { map, width: SCREEN_POINTS }) };
  }),
  handle(printMapApi.pdf, async (call) => {
    const { title, map, notes, tables } = await printMap(call, call.query);
    return paperFile(call, `Map of plan ${call.query.ids.join(' ')}`, {
      title,
      caption: `Treatment plan map, printed ${formatDateTime(call.now, await readSettings(call.db))}`,
      parts: [{ map }, ...notes.map((text) => ({ text })), ...tables],
    });
  }),
  handle(evidencePacketApi.pdf, (call) => evidencePacket(call, call.params.id)),
  handle(sprayHistoryApi.get, (call) => answer(call, call.query)),
  handle(sprayHistoryApi.pdf, async (call) => {
    const { longitude, latitude, from, to, withinFeet, address } = call.query;
    const [clock, { findings, answer: text }] = [
      await readSettings(call.db),
      await answer(call, call.query),
    ];
    const position: Position = [longitude, latitude];
    const box = growBox(boxOfPaths([[position]]), withinFeet * METRES_PER_FOOT);
    // This goes to a resident, so a planned area is drawn without the holes that would show a hive.
    const shapesOf = (...kinds: string[]): PaperLayer['shapes'] =>
      findings.flatMap(({ evidence, geometry }) =>
        kinds.includes(evidence)
          ? [
              {
                geometry:
                  geometry.type === 'MultiPolygon' && evidence === 'plan'
                    ? {
                        ...geometry,
                        coordinates: geometry.coordinates.map((rings) => rings.slice(0, 1)),
                      }
                    : geometry,
              },
            ]
          : [],
      );
    const layers: PaperLayer[] = [
      ...(await backdropOf(call.db, box)),
      {
        label: 'Treated, with no GPS log',
        shapes: shapesOf('plan', 'site'),
        fill: '#f08c55',
        opacity: 0.25,
        line: '#c15e2c',
      },
      {
        label: 'Drift',
        shapes: shapesOf('drift'),
        fill: '#9775fa',
        opacity: 0.3,
        line: '#9775fa',
        dashed: true,
      },
      {
        label: 'Logged swath',
        shapes: shapesOf('log'),
        fill: '#38b2a3',
        opacity: 0.35,
        line: '#38b2a3',
      },
      {
        label: 'This address',
        shapes: [{ geometry: { type: 'Point', coordinates: position }, radius: 4 }],
        fill: '#1f2428',
        marker: 'square',
      },
    ];
    const rows = findings.map((one) => [
      formatDateTime(one.at, clock),
      describeFinding(one),
      one.products,
      METHOD_LABELS[one.method],
      EVIDENCE_LABELS[one.evidence],
    ]);
    const columns = ['When', 'Finding', 'Product', 'Method', 'Known from'].map((label) => ({
      label,
    }));
    return paperFile(call, `Spray history ${from} to ${to}`, {
      title: 'Was this address sprayed?',
      caption: `From the district's records as of ${formatDate(call.now, clock)}`,
      parts: [
        {
          facts: {
            Address: address,
            Position: `${latitude.toFixed(6)}, ${longitude.toFixed(6)}`,
            Dates: `${formatDay(from, clock)} to ${formatDay(to, clock)}`,
            'Searched within': formatFeet(withinFeet),
          },
        },
        { text, isBold: true },
        { map: { box, layers, height: 280 } },
        ...(rows.length > 0 ? [{ heading: 'Treatments', columns, rows }] : []),
      ],
    });
  }),
];
