import { randomBytes } from 'node:crypto';
import { type AllSettings, KEPT_SECRET } from '../../../contract/settings';
import { MAIL } from '../../../contract/settings/server';
import type { User } from '../../../contract/users';
import { lockRows } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { audit, checkVersion } from '../../records/audit';
import { invalidField, Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { hurryMail } from '../mail/operations';
import { readVersionedSettings } from './queries';

async function store(trx: Db, values: Partial<AllSettings>): Promise<void> {
  for (const [name, given] of Object.entries(values)) {
    if (given === KEPT_SECRET) continue;
    const value = JSON.stringify(given);
    await trx
      .insertInto('settings')
      .values({ name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }
}

export async function createDistrict(
  write: Write<User | null>,
  values: Partial<AllSettings>,
  isDemo = false,
): Promise<void> {
  const created = await write.trx
    .insertInto('district')
    .values({ id: 1, isDemo, secret: randomBytes(32).toString('hex'), createdAt: write.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!created) throw new Refusal('blocked', 'This server already holds a district.');
  await store(write.trx, values);
  await audit(write, { entity: 'district', id: 1, version: 1, action: 'created', after: values });
}

const SECRET_OF = [
  ['SMTP_HOST', 'SMTP_PASSWORD'],
  ['MAPBOX_URL', 'MAP_ACCESS_TOKEN'],
] as const;

/** Whoever may not read a secret must not be able to have it sent to a server of their own. */
function checkSecretsStay(before: AllSettings, values: Partial<AllSettings>): void {
  for (const [host, secret] of SECRET_OF) {
    const isMoved = values[host] && values[host] !== before[host];
    if (isMoved && before[secret] && (values[secret] ?? KEPT_SECRET) === KEPT_SECRET)
      throw invalidField(secret, 'The server has changed, so please enter this again');
  }
}

export async function updateSettings(write: Write, seen: number, values: Partial<AllSettings>) {
  const { trx } = write;
  await lockRows(trx, 'district', [1]);
  const { version, ...before } = await readVersionedSettings(trx);
  await checkVersion(trx, 'district', { id: 1, version, name: 'the settings' }, seen);
  checkSecretsStay(before, values);
  await store(trx, values);
  await trx
    .updateTable('district')
    .set({ version: version + 1 })
    .execute();
  const saved = await readVersionedSettings(trx);
  if (saved.SMTP_HOST && !saved.MAIL_FROM)
    throw invalidField('MAIL_FROM', 'Please enter the address that mail comes from');
  if (saved.SUB_ZONES !== before.SUB_ZONES) await askForRezoning(write);
  const isNew = ([name, value]: [string, unknown]) =>
    name in MAIL && value !== before[name as keyof AllSettings];
  if (Object.entries(values).some(isNew)) await hurryMail(write);
  // A password that was replaced looks the same behind its mark.
  const replaced = Object.entries(values).filter(
    ([name, value]) => saved[name as keyof AllSettings] === KEPT_SECRET && value !== KEPT_SECRET,
  );
  const after = {
    ...saved,
    version: undefined,
    ...Object.fromEntries(replaced.map(([name]) => [name, 'a new one'])),
  };
  await audit(write, {
    entity: 'district',
    id: 1,
    version: saved.version,
    action: 'edited',
    before,
    after,
  });
  return saved;
}

export async function setLogo(write: Write, logoSha256: string | null): Promise<void> {
  await write.trx.updateTable('district').set({ logoSha256 }).execute();
  await audit(write, {
    entity: 'district',
    id: 1,
    subject: 'Logo',
    action: logoSha256 ? 'edited' : 'deleted',
  });
}

export async function setRezoningPlace(
  { trx }: Write<unknown>,
  rezoneAfterId: number | null,
): Promise<void> {
  await trx.updateTable('district').set({ rezoneAfterId }).execute();
}

export const askForRezoning = (write: Write<unknown>) => setRezoningPlace(write, 0);
