import type { User } from '../contract/users';
import { createDistrict } from '../server/features/settings/operations';
import { createUser } from '../server/features/users/operations';
import { hashPassword } from '../server/features/users/passwords';
import type { DemoDistrict } from '../server/services/services';
import { addGeography, addOverlays } from './geography';
import { layOutLandscape } from './landscape';
import { addMissions } from './missions';
import { DISTRICT_NAME, PASSWORD, STAFF, type Username } from './names';
import { seeded } from './random';
import { CENTRE } from './shapes';
import { addBlocks, addPointSites } from './sites';
import { setStage, TIME_ZONE } from './stage';

const SEED = 20_240_601;

const SETTINGS = {
  DISTRICT_NAME,
  TIME_ZONE,
  MAP_CENTER_LONGITUDE: CENTRE[0],
  MAP_CENTER_LATITUDE: CENTRE[1],
  MAP_DEFAULT_ZOOM: 11.55,
  MIN_BUFFER_FEET_AIRCRAFT: 150,
  MIN_BUFFER_FEET_TRUCK: 50,
  // The towns are fictional, so a real street map would contradict them.
  MAP_STYLE_URL: '',
  MAP_DARK_STYLE_URL: '',
};

export const demoDistrict: DemoDistrict = {
  accounts: STAFF.map(({ username, role }) => ({ username, role, password: PASSWORD })),
  async prepare() {
    const passwordHash = await hashPassword(PASSWORD);
    const random = seeded(SEED);
    const land = layOutLandscape(random);
    return async (write) => {
      await createDistrict(write, SETTINGS, true);
      const users = new Map<Username, User>();
      for (const member of STAFF)
        users.set(member.username, await createUser(write, { ...member, passwordHash }));
      const stage = setStage(write, users, random, land);
      await addGeography(stage);
      await addOverlays(stage);
      await addPointSites(stage);
      await addMissions(stage, await addBlocks(stage));
    };
  },
};
