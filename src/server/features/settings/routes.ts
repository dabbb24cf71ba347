import { settingsApi } from '../../../contract/settings';
import { handle } from '../../http/endpoint';
import { updateSettings } from './operations';
import { readVersionedSettings } from './queries';

export const settingsEndpoints = [
  handle(settingsApi.get, ({ db }) => readVersionedSettings(db)),
  handle(settingsApi.update, ({ write, body: { version, ...values } }) =>
    write((w) => updateSettings(w, version, values)),
  ),
];
