import { timingSafeEqual } from 'node:crypto';
import { DONE } from '../../contract/core/fields';
import { setupApi } from '../../contract/setup';
import { SUPER_ADMIN_GROUP } from '../features/access-groups/queries';
import { findCounties } from '../features/basemap/counties';
import { signInNeedsBotCheck } from '../features/passwords/bot-check';
import { startSession } from '../features/sessions/operations';
import { createDistrict } from '../features/settings/operations';
import { readDistrict, readSettings } from '../features/settings/queries';
import { createUser, noteSignIn } from '../features/users/operations';
import { hashPassword } from '../features/users/passwords';
import { findActiveUser } from '../features/users/queries';
import { isFromLoopback, setSessionCookie } from '../http/credentials';
import { type Caller, handle } from '../http/endpoint';
import { sha256 } from '../records/files';
import { enforce, found, Refusal } from '../records/refusal';
import { runWrite } from '../records/write';
import type { DemoSize, Services } from '../services/services';

const COUNTY_ZOOM = 10;
const COUNTIES_OFFERED = 8;

const digest = (code: string) => Buffer.from(sha256(code.toUpperCase().replace(/[\s-]/g, '')));

/** Whoever sets up a server owns it, so they must be at the machine or have read its console. */
async function checkMaySetUp({ db, request, services }: Caller<null>, code: string): Promise<void> {
  enforce((await readDistrict(db)) ? 'This server already holds a district.' : null);
  if (isFromLoopback(request) || timingSafeEqual(digest(code), digest(services.setupCode))) return;
  const message = 'Please enter the setup code that the server printed when it started';
  throw new Refusal('forbidden', `${message}.`, { errors: { code: message } });
}

export async function fillDemo(
  { database, demo, now }: Services,
  size: DemoSize = 'small',
): Promise<void> {
  await runWrite(database, { actor: null, now: now() }, await demo.prepare(size));
}

export const setupEndpoints = [
  handle(setupApi.state, async (call) => {
    const { db, request, services } = call;
    const settings = await readSettings(db);
    const district = await readDistrict(db);
    return {
      state: district
        ? district.isDemo
          ? ('demo' as const)
          : ('ready' as const)
        : ('empty' as const),
      districtName: settings.DISTRICT_NAME,
      subtitle: settings.DISTRICT_SUBTITLE,
      logo: district?.logoSha256 ?? null,
      needsBotCheck: await signInNeedsBotCheck(call),
      needsCode: !district && !isFromLoopback(request),
      demoAccounts: district?.isDemo ? services.demo.accounts : [],
    };
  }),
  handle(setupApi.counties, ({ query }) => findCounties(query.search, COUNTIES_OFFERED)),
  handle(setupApi.district, async (call) => {
    const { code, name, timeZone, latitude, longitude, administrator } = call.body;
    await checkMaySetUp(call, code);
    const passwordHash = await hashPassword(administrator.password);
    const signedIn = await call.write(async (write) => {
      await createDistrict(write, {
        DISTRICT_NAME: name,
        TIME_ZONE: timeZone,
        MAP_CENTER_LATITUDE: latitude,
        MAP_CENTER_LONGITUDE: longitude,
        MAP_DEFAULT_ZOOM: COUNTY_ZOOM,
      });
      const { id } = await createUser(write, {
        ...administrator,
        passwordHash,
        accessGroupId: SUPER_ADMIN_GROUP,
      });
      const user = found(await findActiveUser(write.trx, id), 'user', id);
      await noteSignIn(write, id);
      return { user, token: await startSession(write, user) };
    });
    setSessionCookie(call.reply, signedIn.token);
    return signedIn;
  }),
  handle(setupApi.demo, async (call) => {
    await checkMaySetUp(call, call.body.code);
    await fillDemo(call.services);
    return DONE;
  }),
];
