import type { Plan } from '../../../contract/plans';
import { leastBufferFeet, type Settings } from '../../../contract/settings';
import { treatmentDays } from '../../../domain/rules/no-spray';
import { isByAir } from '../../../domain/rules/spray-checks';
import type { Db } from '../../db/tables';
import { emergenciesOver, liesWithin } from '../emergencies/queries';
import { entriesNear, type NearbyEntry } from '../no-spray/queries';
import { groundLeft } from '../plans/ground';
import { readSettings } from '../settings/queries';

function districtFeet(settings: Settings, { kind, method }: Plan): number {
  const work = kind === 'adulticide' ? 'ADULTICIDE' : 'LARVICIDE';
  return settings[`NOTICE_FEET_${work}_${isByAir(method) ? 'AIR' : 'GROUND'}`];
}

/** The registry round what a plan has left to treat: who must be told, and who still waits to be confirmed. */
export async function neighboursOf(db: Db, plan: Plan, now: string) {
  const settings = await readSettings(db);
  const [ground, noticeFeet] = [await groundLeft(db, plan), districtFeet(settings, plan)];
  const days = treatmentDays(plan, now, settings.TIME_ZONE);
  const emergency = (await emergenciesOver(db, days)).find((one) => liesWithin(ground, one));
  const least = leastBufferFeet(settings, plan.method);
  const swathFeet = plan.routes.length > 0 ? (plan.swathFeet ?? 0) : 0;
  const search = {
    ground,
    days,
    kind: plan.kind,
    moreFeet: Math.max(noticeFeet, least + swathFeet),
  };

  const isTouched = ({ doNotSpray, distanceFeet, bufferFeet }: NearbyEntry) =>
    doNotSpray && distanceFeet <= Math.max(bufferFeet, least) + swathFeet;
  function isToBeTold(entry: NearbyEntry): boolean {
    // Whoever loses their opt-out is told, whether or not they asked to be.
    if (entry.suspendedBy && isTouched(entry)) return true;
    const feet = Math.max(noticeFeet, entry.noticeFeet ?? 0);
    return entry.notify && feet > 0 && entry.distanceFeet <= feet;
  }
  const confirmed = await entriesNear(db, search);
  const pending = await entriesNear(db, { ...search, status: 'pending' });
  return {
    ground,
    days,
    noticeFeet,
    emergency,
    apiaryCount: confirmed.filter(({ kind }) => kind === 'apiary').length,
    signUps: pending.filter((entry) => isTouched(entry) || isToBeTold(entry)),
    toTell: confirmed.filter(isToBeTold).map((entry) => ({
      ...entry,
      entryId: entry.id,
      isSuspended: entry.suspendedBy !== null && isTouched(entry),
      noticeHours: Math.min(
        Math.max(settings.NOTICE_HOURS, entry.noticeHours ?? 0),
        emergency?.noticeHours ?? Infinity,
      ),
    })),
  };
}

export type Neighbours = Awaited<ReturnType<typeof neighboursOf>>;
