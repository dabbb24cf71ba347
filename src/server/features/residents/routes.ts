import { districtView } from '../../../contract/map-state';
import { residentsApi as api } from '../../../contract/residents';
import { mayFetch } from '../../../domain/outside';
import { addDays, localDate } from '../../../domain/time';
import { handle } from '../../http/endpoint';
import { layerEndpoint } from '../../http/layer-endpoint';
import { enforce } from '../../records/refusal';
import { geocode } from '../addresses/geocoder';
import { findAddresses } from '../addresses/queries';
import { readBasemap } from '../basemap/routes';
import { readRequestCards } from '../forms/queries';
import { readDistrict, readSettings } from '../settings/queries';
import { takeShare } from './limits';
import { addPhoto, submitRequest } from './operations';
import { readPositives } from './positives';
import { readProgress } from './progress';
import { readSprayings } from './sprayings';

export const residentEndpoints = [
  handle(api.district, async ({ db, services }) => {
    const [district, settings] = [await readDistrict(db), await readSettings(db)];
    enforce(district ? null : 'This server holds no district yet.');
    const usable = (url: string) => (mayFetch(services, url) ? url : '');
    return {
      name: settings.DISTRICT_NAME,
      contact: settings.DISTRICT_CONTACT,
      subtitle: settings.DISTRICT_SUBTITLE,
      hasLogo: Boolean(district?.logoSha256),
      timeZone: settings.TIME_ZONE,
      takesRequests: settings.PUBLIC_REQUESTS,
      takesSignUps: settings.PUBLIC_NO_SPRAY,
      showsMap: settings.PUBLIC_MAP,
      showsPositives: settings.PUBLIC_POSITIVES,
      recentDays: settings.PUBLIC_MAP_DAYS,
      view: districtView(settings),
      mapStyles: {
        light: usable(settings.MAP_STYLE_URL),
        dark: usable(settings.MAP_DARK_STYLE_URL),
      },
      cards: (await readRequestCards(db)).filter(({ isPublic }) => isPublic),
    };
  }),
  handle(api.addresses, ({ db, query }) => findAddresses(db, query.search, true)),
  handle(api.lookUp, async (call) => {
    await takeShare(call, 'address searches');
    return geocode(call.services, await readSettings(call.db), call.body.search);
  }),
  layerEndpoint(api.basemap, (call) => readBasemap(call)),
  handle(api.submit, (call) => submitRequest(call, call.body)),
  handle(api.progress, ({ db, params }) => readProgress(db, params.token)),
  handle(api.addPhoto, (call) => addPhoto(call, call.params.token, call.body)),
  handle(api.positives, async ({ db, now }) => {
    const { PUBLIC_MAP, PUBLIC_POSITIVES, PUBLIC_MAP_DAYS, TIME_ZONE } = await readSettings(db);
    const since = addDays(localDate(now, TIME_ZONE), -PUBLIC_MAP_DAYS);
    return PUBLIC_MAP && PUBLIC_POSITIVES ? readPositives(db, since) : [];
  }),
  handle(api.sprayings, async ({ db, now }) => {
    const { PUBLIC_MAP, PUBLIC_MAP_DAYS } = await readSettings(db);
    return PUBLIC_MAP ? readSprayings(db, now, PUBLIC_MAP_DAYS) : [];
  }),
];
