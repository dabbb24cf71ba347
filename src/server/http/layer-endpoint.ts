import type { Answer, Route } from '../../contract/core/route';
import { lastChangeTo } from '../records/changes';
import { type Caller, type Endpoint, handle } from './endpoint';

type FeatureOf<R extends Route> = Answer<R> extends { features: (infer F)[] } ? F : never;

/** Change numbers start again in a restored or new database, so tags also name the server's run. */
const RUN = Date.now().toString(36);

/** A map layer, tagged by the last change to what it reads, so an unchanged one costs nothing. */
export function layerEndpoint<R extends Route>(
  route: R,
  load: (caller: Caller) => Promise<Omit<FeatureOf<R>, 'type'>[]>,
): Endpoint {
  return handle<Route>(route, async (call) => {
    const tag = `W/"${RUN}-${await lastChangeTo(call.db, route.reads ?? [])}"`;
    if (call.request.headers['if-none-match'] === tag) {
      call.reply.code(304).header('cache-control', 'private, no-cache');
      return undefined;
    }
    const features = (await load(call)).map((feature) => ({ type: 'Feature', ...feature }));
    call.reply.header('etag', tag).header('cache-control', 'private, no-cache');
    return { type: 'FeatureCollection', features };
  });
}
