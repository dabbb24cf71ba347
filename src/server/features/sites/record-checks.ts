import { sql } from 'kysely';
import type { Settings } from '../../../contract/settings';
import type { SiteRecordInput } from '../../../contract/site-inputs';
import type { Site } from '../../../contract/site-records';
import { SITE_PROPERTY_LABELS } from '../../../domain/site-kinds';
import { quoted } from '../../../domain/text';
import { lockSection } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { invalidField } from '../../records/refusal';
import { checkPicked, readOptions } from '../../records/options';

type Values = Omit<SiteRecordInput, 'answers' | 'geometry'>;

const CODES = [
  { field: 'xref', label: 'XRef', setting: 'SITE_SEGMENTS' },
  { field: 'vectorSurvCode', label: 'VectorSurv site code', setting: 'EXTERNAL_SURVEILLANCE' },
] as const;

/** The code columns to write. A code that is switched off stays as it was stored. */
export async function codeColumns(trx: Db, input: Values, settings: Settings, id = 0) {
  const columns: { xref?: string | null; vectorSurvCode?: string | null } = {};
  for (const { field, label, setting } of CODES) {
    const code = input[field];
    if (settings[setting]) columns[field] = code || null;
    else if (code) throw invalidField(field, `The ${label} is switched off in this district`);
    if (!code) continue;
    await lockSection(trx, `${field} ${code}`);
    const other = await trx
      .selectFrom('sites')
      .select(['id', 'name'])
      .where(field, '=', code)
      .where('id', '<>', id)
      .executeTakeFirst();
    if (other)
      throw invalidField(
        field,
        `Site ${other.id}, ${quoted(other.name)}, already has this ${label}`,
      );
  }
  return columns;
}

export async function checkPicks(db: Db, input: Values, before?: Site): Promise<void> {
  for (const [category, label] of Object.entries(SITE_PROPERTY_LABELS)) {
    const field = `${category as keyof typeof SITE_PROPERTY_LABELS}Id` as const;
    const id = input[field];
    await checkPicked(db, 'siteProperties', field, [id], [before?.[field]]);
    if (id && (await readOptions(db, 'siteProperties', 'category', id))[0]?.parent !== category)
      throw invalidField(field, `Please select a ${label.toLowerCase()}`);
  }
  const lists = {
    populationId: 'populations',
    waterId: 'waters',
    technicianId: 'users',
    customerId: 'customers',
  } as const;
  for (const field of Object.keys(lists) as (keyof typeof lists)[])
    await checkPicked(db, lists[field], field, [input[field]], [before?.[field]]);
  await checkPicked(
    db,
    'siteFlags',
    'flagIds',
    input.flagIds,
    before?.flags.map(({ id }) => id),
  );
}

/** A site on a water of the US is reported as one, whatever was ticked. */
export async function isOnWatersOfUs(db: Db, { isWatersOfUs, waterId }: Values): Promise<boolean> {
  if (isWatersOfUs || waterId === null) return isWatersOfUs;
  const query = sql`select 1 from waters where id = ${waterId} and is_waters_of_us`;
  return (await query.execute(db)).rows.length > 0;
}
