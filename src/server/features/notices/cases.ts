import type { Settings } from '../../../contract/settings';
import type { User } from '../../../contract/users';
import { centreOf } from '../../../domain/geometry/box';
import { pointWithin } from '../../../domain/geometry/point-within';
import type { Position } from '../../../domain/geometry/types';
import { isAllowed, type Module } from '../../../domain/rights';
import { apnKey } from '../../../domain/rules/parcels';
import { requestNumber } from '../../../domain/rules/service-requests';
import { searchKey } from '../../../domain/text';
import { withBox } from '../../db/columns';
import type { Db } from '../../db/tables';
import { found, invalidField } from '../../records/refusal';
import { contactsOfSite } from '../contacts/queries';
import { readInspectionParcel } from '../inspection-plans/queries';
import { currentParcels, disclosed, parcelsAt } from '../parcels/queries';
import { positionOf } from '../service-requests/columns';
import { readRequest } from '../service-requests/queries';
import { readSettings } from '../settings/queries';

export interface Origin {
  siteId?: number | null | undefined;
  serviceRequestId?: number | null | undefined;
  inspectionParcelId?: number | null | undefined;
}

/** The notices that still stand in a case, oldest first. */
const noticesIn = (db: Db, column: keyof Origin, id: number) =>
  db
    .selectFrom('operations')
    .innerJoin('abatementNotices', 'abatementNotices.operationId', 'operations.id')
    .where(column, '=', id)
    .where('deletedAt', 'is', null)
    .orderBy('startedAt')
    .orderBy('id')
    .select(['noticeKind', 'day', 'recipient', 'mailingAddress', 'findings', 'apn', 'namesOwner'])
    .execute();

/**
 * What a notice is about, whichever record it starts from.
 * `isSequence` says whether its notices go 1st, 2nd, Sp.
 */
export async function readCase(db: Db, { siteId, serviceRequestId, inspectionParcelId }: Origin) {
  if (inspectionParcelId) {
    const parcel = await readInspectionParcel(db, inspectionParcelId);
    return {
      isSequence: true,
      reference: `Inspection plan ${parcel.planId}`,
      property: parcel.name,
      apn: parcel.apn,
      position: pointWithin(parcel.geometry.coordinates),
      siteId: null,
      notices: await noticesIn(db, 'inspectionParcelId', inspectionParcelId),
    };
  }
  if (serviceRequestId) {
    const request = await readRequest(db, serviceRequestId);
    return {
      isSequence: true,
      reference: requestNumber(request),
      property: request.name,
      apn: request.apn,
      position: positionOf(request),
      siteId: request.siteId,
      notices: await noticesIn(db, 'serviceRequestId', serviceRequestId),
    };
  }
  if (!siteId) throw invalidField('siteId', 'Please select a site');
  const sites = db
    .selectFrom('sites')
    .select(['name', 'address', 'west', 'south', 'east', 'north'])
    .where('id', '=', siteId);
  const { name, address, box } = withBox(found(await sites.executeTakeFirst(), 'site', siteId));
  return {
    isSequence: false,
    reference: `Site ${siteId}`,
    property: address || name,
    apn: '',
    position: centreOf(box),
    siteId,
    notices: await noticesIn(db, 'siteId', siteId),
  };
}

/** A letter to an owner from the county's roll is shown to nobody while parcels are anonymous. */
export const isWithheld = ({ namesOwner }: { namesOwner: boolean }, settings: Settings) =>
  namesOwner && settings.PARCEL_ANONYMOUS;

export const WITHHELD = 'Withheld while parcels are anonymous.';

export const disclosedLetter = <Letter extends { namesOwner: boolean }>(
  letter: Letter,
  settings: Settings,
): Letter =>
  isWithheld(letter, settings)
    ? {
        ...letter,
        recipient: 'The owner',
        mailingAddress: WITHHELD,
        heading: 'Notice',
        body: WITHHELD,
      }
    : letter;

export type Case = Awaited<ReturnType<typeof readCase>>;

/** An APN is unique only within its county, so the place settles which of several is meant. */
async function parcelOnRoll(db: Db, apn: string, position: Position | null) {
  const namesakes = await currentParcels(db)
    .selectAll()
    .where('apnKey', '=', apnKey(apn))
    .execute();
  if (namesakes.length < 2) return namesakes[0];
  return (position ? await parcelsAt(db, position) : []).find((one) => one.apnKey === apnKey(apn));
}

/** Whether a letter is addressed to someone whom the roll gives for its APN or its place. */
export async function namesOwner(db: Db, about: Case, letter: { apn: string; recipient: string }) {
  const keys = [letter.apn, about.apn].map(apnKey);
  const parcels = [
    ...(await currentParcels(db).selectAll().where('apnKey', 'in', keys).execute()),
    ...(about.position ? await parcelsAt(db, about.position) : []),
  ];
  return parcels
    .flatMap(({ owner, secondOwner }) => [owner, secondOwner])
    .some((name) => name && searchKey(letter.recipient).includes(searchKey(name)));
}

/** The caller is never offered: most often they are the neighbour who complained. */
export async function likelyLetter(db: Db, about: Case, user: User) {
  const { notices, siteId, property, apn, position } = about;
  const maySee = (module: Module) => isAllowed(user, { module, right: 'list' });
  const contacts = siteId && maySee('contacts') ? await contactsOfSite(db, siteId) : [];
  const owner = contacts.find(({ role, active }) => active && role === 'owner');
  const [onRoll, settings] = [await parcelOnRoll(db, apn, position), await readSettings(db)];
  const parcel = onRoll && maySee('parcels') ? disclosed(onRoll, settings) : null;
  const first = (...known: (string | null | undefined)[]) => known.find((text) => text?.trim());
  const fresh = {
    recipient: first(owner?.name, parcel?.owner) ?? 'Owner or occupant',
    mailingAddress:
      first(owner?.mailingAddress, parcel?.mailingAddress) ??
      [property, parcel?.state, parcel?.zip].filter(Boolean).join(' '),
    apn,
    findings: '',
  };
  const last = notices.at(-1);
  return last && isWithheld(last, settings)
    ? { ...fresh, findings: last.findings }
    : (last ?? fresh);
}
