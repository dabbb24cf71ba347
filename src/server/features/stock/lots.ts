import type { LotInput } from '../../../contract/stock';
import type { Db } from '../../db/tables';
import { audit, checkVersion } from '../../records/audit';
import { found, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { holdLedger } from './post';

/** "ab 12" and "AB12" are one lot. */
const keyOf = (code: string) => code.toUpperCase().replace(/\s/g, '');

export function findItem(db: Db, id: number) {
  return db
    .selectFrom('inventoryItems')
    .innerJoin('itemClasses', 'itemClasses.id', 'itemClassId')
    .select(['inventoryItems.id', 'inventoryItems.name', 'inventoryItems.active', 'isPesticide'])
    .select(['materialId', 'unitId', 'packageQuantity'])
    .where('inventoryItems.id', '=', id)
    .executeTakeFirst();
}

export type Item = NonNullable<Awaited<ReturnType<typeof findItem>>>;

function findLot(db: Db, itemId: number, code: string) {
  return db
    .selectFrom('stockLots')
    .selectAll()
    .where('itemId', '=', itemId)
    .where('codeKey', '=', keyOf(code))
    .executeTakeFirst();
}

export function checkLotCode(item: Item, field: string, code: string, expiresOn: string | null) {
  if (code === '' && (item.isPesticide || expiresOn !== null))
    throw invalidField(
      field,
      `Please enter the lot number, which ${item.isPesticide ? 'a pesticide' : 'an expiry date'} needs`,
    );
}

/** The lot of this number, which is added if it is new. */
export async function lotFor(
  trx: Db,
  itemId: number,
  code: string,
  expiresOn: string | null,
): Promise<number> {
  const known = await findLot(trx, itemId, code);
  if (!known) {
    const { id } = await trx
      .insertInto('stockLots')
      .values({ itemId, code, codeKey: keyOf(code), expiresOn })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  }
  if (expiresOn === null || expiresOn === known.expiresOn) return known.id;
  // Once its only receipt has been reversed, a lot can be received again with the right date.
  if (known.expiresOn !== null && known.receivedQuantity > 0)
    throw invalidField(
      'expiresOn',
      `Lot ${known.code} is on the books as expiring on ${known.expiresOn}. If that is wrong, correct the lot on its stock card`,
    );
  await trx
    .updateTable('stockLots')
    .set({ expiresOn, version: known.version + 1 })
    .where('id', '=', known.id)
    .execute();
  return known.id;
}

export async function correctLot(write: Write, id: number, input: LotInput): Promise<void> {
  const { trx } = write;
  const { code, expiresOn } = input;
  await holdLedger(trx);
  const stored = await trx.selectFrom('stockLots').selectAll().where('id', '=', id).execute();
  const lot = found(stored[0], 'lot', id);
  await checkVersion(trx, 'stockLot', { ...lot, name: `lot ${lot.code}` }, input.version);
  const item = found(await findItem(trx, lot.itemId), 'inventory item', lot.itemId);
  checkLotCode(item, 'code', code, expiresOn);
  if (((await findLot(trx, lot.itemId, code))?.id ?? id) !== id)
    throw invalidField('code', `${item.name} already has a lot of this number`);
  const version = lot.version + 1;
  await trx
    .updateTable('stockLots')
    .set({ code, codeKey: keyOf(code), expiresOn, version })
    .where('id', '=', id)
    .execute();
  await audit(write, {
    entity: 'stockLot',
    id,
    version,
    action: 'edited',
    subject: `${item.name}, lot ${code}`,
    before: { lot: lot.code, expiresOn: lot.expiresOn },
    after: { lot: code, expiresOn },
  });
}
