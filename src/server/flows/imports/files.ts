import type { ImportKind } from '../../../contract/imports';
import { groupBy } from '../../../domain/arrays';
import { stemOf } from '../../../formats/attributes';
import { writeCsv } from '../../../formats/tables/csv';
import type { Table } from '../../../formats/tables/table';
import type { Download } from '../../http/endpoint';
import { fieldsOfKind } from './kinds';
import type { Outcome } from './order';

function csvFile(stem: string, labels: string[], rows: Table['rows']): Download {
  const bytes = writeCsv({
    title: '',
    caption: '',
    columns: labels.map((label) => ({ label })),
    rows,
  });
  return { fileName: `${stem}.csv`, mediaType: 'text/csv; charset=utf-8', bytes };
}

const EXAMPLE_RING = [
  [-81.42, 26.41],
  [-81.41, 26.41],
  [-81.41, 26.42],
  [-81.42, 26.42],
  [-81.42, 26.41],
];

export function templateOf({ name, needsAreas }: ImportKind): Download {
  const fields = Object.values(fieldsOfKind(name)).filter(({ isOfWholeFile }) => !isOfWholeFile);
  const asCell = (example = '') => (/^-\d/.test(example) ? Number(example) : example);
  if (!needsAreas)
    return csvFile(
      `${name}-template`,
      fields.map(({ label }) => label),
      [fields.map(({ example }) => asCell(example))],
    );
  const feature = {
    type: 'Feature',
    properties: Object.fromEntries(fields.map(({ label, example = '' }) => [label, example])),
    geometry: { type: 'Polygon', coordinates: [EXAMPLE_RING] },
  };
  const bytes = Buffer.from(
    JSON.stringify({ type: 'FeatureCollection', features: [feature] }, null, 2),
  );
  return { fileName: `${name}-template.geojson`, mediaType: 'application/geo+json', bytes };
}

/** The rows as they were written, so that they can be mended and imported by themselves. */
export function skippedRowsOf(fileName: string, { cells, result }: Outcome): Download {
  const reasons = groupBy(
    result.problems.filter(({ level }) => level !== 'caution'),
    ({ row }) => row,
  );
  // A county's parcels are not kept as cells, so their rows are given by number alone.
  const { headers = [], body = Array.from(reasons.keys(), (number) => ({ number, cells: [] })) } =
    cells ?? {};
  const rows = body.flatMap(({ number, cells: written }) => {
    const own = reasons
      .get(number)
      ?.map(({ column, message }) => (column ? `${column}: ${message}` : message));
    const values = written.map((cell) => (/^-\d+(\.\d+)?$/.test(cell) ? Number(cell) : cell));
    return own ? [[number, own.join('; '), ...values]] : [];
  });
  return csvFile(
    `${stemOf(fileName)}-skipped`,
    ['Row in the file', 'Why it was skipped', ...headers],
    rows,
  );
}
