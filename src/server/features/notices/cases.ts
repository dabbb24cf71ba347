import { requestNumber } from '../../../domain/rules/service-requests';
import type { Db } from '../../db/tables';
import { found, invalidField } from '../../records/refusal';
import { contactsOfSite } from '../contacts/queries';
import { readRequest } from '../service-requests/queries';

export interface Origin {
  siteId?: number | null | undefined;
  serviceRequestId?: number | null | undefined;
}

/** The operations that still stand in a case, oldest first. */
const workIn = (db: Db, column: keyof Origin, id: number) =>
  db
    .selectFrom('operations')
    .where(column, '=', id)
    .where('deletedAt', 'is', null)
    .orderBy('startedAt')
    .orderBy('id');

const noticesIn = (db: Db, column: keyof Origin, id: number) =>
  workIn(db, column, id)
    .innerJoin('notices', 'notices.operationId', 'operations.id')
    .select(['noticeKind', 'day', 'recipient', 'mailingAddress', 'findings', 'apn'])
    .execute();

/**
 * What a notice is about, whichever record it starts from. Another kind of record can start one by
 * giving these same facts. `isSequence` says whether its notices go 1st, 2nd, Sp.
 */
export async function readCase(db: Db, { siteId, serviceRequestId }: Origin) {
  if (serviceRequestId) {
    const request = await readRequest(db, serviceRequestId);
    return {
      isSequence: true,
      reference: requestNumber(request),
      property: request.name,
      apn: request.apn,
      siteId: request.siteId,
      notices: await noticesIn(db, 'serviceRequestId', serviceRequestId),
    };
  }
  if (!siteId) throw invalidField('siteId', 'Please select a site');
  const sites = db.selectFrom('sites').select(['name', 'address']).where('id', '=', siteId);
  const { name, address } = found(await sites.executeTakeFirst(), 'site', siteId);
  return {
    isSequence: false,
    reference: `Site ${siteId}`,
    property: address || name,
    apn: '',
    siteId,
    notices: await noticesIn(db, 'siteId', siteId),
  };
}

export type Case = Awaited<ReturnType<typeof readCase>>;

/** The caller is never offered: most often they are the neighbour who complained. */
export async function likelyLetter(
  db: Db,
  { notices, siteId, property, apn }: Case,
  maySeeContacts: boolean,
) {
  const contacts = siteId && maySeeContacts ? await contactsOfSite(db, siteId) : [];
  const owner = contacts.find(({ role, active }) => active && role === 'owner');
  const mailingAddress = owner?.mailingAddress.trim() ? owner.mailingAddress : property;
  const fresh = {
    recipient: owner?.name ?? 'Owner or occupant',
    mailingAddress,
    apn,
    findings: '',
  };
  return notices.at(-1) ?? fresh;
}
