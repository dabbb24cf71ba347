import { DONE } from '../../../contract/core/fields';
import {
  globalSettingsApi,
  logoApi,
  type SettingsApi,
  settingsApi,
} from '../../../contract/settings';
import { pictureType } from '../../../formats/pictures';
import { handle } from '../../http/endpoint';
import { storeFile } from '../../records/files';
import { Refusal } from '../../records/refusal';
import { rezone } from '../sites/rezone';
import { setLogo, updateSettings } from './operations';
import { readLogo, readVersionedSettings } from './queries';

const endpointsOf = ({ get, update }: SettingsApi) => [
  handle(get, ({ db }) => readVersionedSettings(db)),
  handle(update, async ({ write, services, body: { version, ...values } }) => {
    const saved = await write((w) => updateSettings(w, version, values));
    await rezone(services);
    return saved;
  }),
];

export const settingsEndpoints = [
  ...endpointsOf(settingsApi),
  ...endpointsOf(globalSettingsApi),
  handle(logoApi.get, async ({ db }) => {
    const bytes = await readLogo(db);
    const type = bytes && pictureType(bytes);
    if (!type) throw new Refusal('not-found', 'This district has no logo.');
    return { fileName: `logo.${type}`, mediaType: `image/${type}`, bytes };
  }),
  handle(logoApi.set, async ({ services, now, write, body }) => {
    if (!pictureType(body))
      throw new Refusal('unusable', 'A logo must be a whole PNG or JPEG picture.');
    const sha256 = await storeFile(services.database, body, now);
    await write((w) => setLogo(w, sha256));
    return DONE;
  }),
  handle(logoApi.remove, async ({ write }) => {
    await write((w) => setLogo(w, null));
    return DONE;
  }),
];
