import type { DirectionsInput } from '../../../contract/directions';
import type { Delivery } from '../../../contract/mail';
import { fullName } from '../../../contract/users';
import { at } from '../../../domain/arrays';
import { directionsUrl, formatPosition } from '../../../domain/coordinates';
import { startOf } from '../../../domain/geometry/parts';
import { fromWkb } from '../../../domain/geometry/wkb';
import { count } from '../../../domain/text';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { allFound } from '../../records/refusal';
import type { Write } from '../../records/write';
import { mailUsers } from '../users/mail-users';
import { selectAnySites } from './queries';
import { flagsOf } from './record-queries';

/** Hazards come before the way there. Gate codes are left out, since mail gets passed on. */
async function describeSites(db: Db, siteIds: number[]) {
  const rows = await selectAnySites(db)
    .select([
      'sites.geometry',
      'sites.address',
      'sites.accessNotes',
      'sites.alertMessage',
      'sites.gateCode',
    ])
    .where(isOneOf('sites.id', siteIds))
    .where('sites.kind', '<>', 'route')
    .execute();
  allFound(rows, siteIds, 'siteIds', 'site');
  const described = [];
  for (const site of rows.sort((a, b) => siteIds.indexOf(a.id) - siteIds.indexOf(b.id))) {
    const position = startOf(fromWkb(site.geometry));
    const lines = [
      `${site.name} (ID ${site.id}, ${site.siteSubType ?? site.siteType}${site.active ? '' : ', inactive'})`,
      ...(await flagsOf(db, site.id)).map(({ name, isHazard, advice }) =>
        `${isHazard ? 'HAZARD: ' : ''}${name}. ${advice}`.trim(),
      ),
      site.alertMessage && `Alert: ${site.alertMessage}`,
      site.address,
      site.accessNotes && `Access: ${site.accessNotes}`,
      site.gateCode && 'It has a gate code: see the site in Dipper.',
      formatPosition(position),
      directionsUrl(position),
    ];
    described.push({ name: site.name, text: lines.filter(Boolean).join('\n') });
  }
  return described;
}

export async function sendDirections(
  write: Write,
  { siteIds, userIds, message }: DirectionsInput,
): Promise<Delivery> {
  const { trx, actor } = write;
  const sites = await describeSites(trx, siteIds);
  const where = sites.length === 1 ? at(sites, 0).name : count(sites.length, 'site');
  const paragraphs = [
    `${fullName(actor)} sent you directions to ${where}.`,
    message,
    ...sites.map(({ text }) => text),
  ];
  const letter = {
    subject: `Directions to ${where}`,
    text: paragraphs.filter(Boolean).join('\n\n'),
  };
  return mailUsers(write, 'userIds', userIds, letter);
}
