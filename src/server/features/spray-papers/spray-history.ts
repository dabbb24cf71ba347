import type { SprayFinding, SprayQuestion } from '../../../contract/spray-papers';
import { boxOfPaths, growBox } from '../../../domain/geometry/box';
import { withoutHoles } from '../../../domain/geometry/parts';
import type { Position } from '../../../domain/geometry/types';
import { answerOf, describeFinding, EVIDENCE_LABELS } from '../../../domain/missions/findings';
import { METHOD_LABELS } from '../../../domain/rules/plans';
import { formatDate, formatDateTime, formatDay } from '../../../domain/time-text';
import { formatFeet, METRES_PER_FOOT } from '../../../domain/units';
import type { PaperLayer } from '../../../formats/papers/map';
import type { Caller } from '../../http/endpoint';
import { paperFile } from '../../http/paper-file';
import { invalidField } from '../../records/refusal';
import { readSettings } from '../settings/queries';
import { findSprayings } from './findings';
import { backdropOf } from './plan-map';

export async function answerQuestion({ db }: Caller, question: SprayQuestion) {
  const { longitude, latitude, from, to, withinFeet } = question;
  if (to < from) throw invalidField('to', 'The last day may not be before the first');
  const findings = await findSprayings(db, [longitude, latitude], [from, to], withinFeet);
  return { findings, answer: answerOf(findings, withinFeet) };
}

/** No hole shows where a hive is, and no point shows which neighbour's house was treated. */
function shownToResident({ evidence, finding, geometry }: SprayFinding): PaperLayer['shapes'] {
  if (geometry.type === 'Point' && finding === 'near') return [];
  return [
    {
      geometry:
        geometry.type === 'MultiPolygon' && evidence === 'plan' ? withoutHoles(geometry) : geometry,
    },
  ];
}

export async function printSprayHistory(call: Caller, question: SprayQuestion) {
  const { longitude, latitude, from, to, withinFeet, address } = question;
  const [clock, { findings, answer: text }] = [
    await readSettings(call.db),
    await answerQuestion(call, question),
  ];
  const position: Position = [longitude, latitude];
  const box = growBox(boxOfPaths([[position]]), withinFeet * METRES_PER_FOOT);
  const shapesOf = (...kinds: string[]): PaperLayer['shapes'] =>
    findings.filter(({ evidence }) => kinds.includes(evidence)).flatMap(shownToResident);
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
}
