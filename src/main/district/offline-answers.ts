import { isUnreachable } from '../problems';
import type { Copy } from '../storage/cache';
import { jsonReply, parseBody, type Reply } from './reply';

/** The server's reply, or if it cannot be reached, whatever the console can answer by itself. */
export async function orOffline(
  asked: Promise<Reply>,
  instead: () => Reply | null | Promise<Reply>,
): Promise<Reply> {
  try {
    return await asked;
  } catch (error) {
    const own = isUnreachable(error) && (await instead());
    if (!own) throw error;
    return own;
  }
}

/** A layer's own tag tells the page to go on with what it has. */
export function unchangedSince(version: string): Reply {
  return { status: 200, headers: { etag: `W/"${version}"` }, body: new Uint8Array() };
}

/** Part of a kept GeoJSON layer, as "Show on map" asks for. */
export function featuresWithIds(layer: Copy | null, ids: string): Reply | null {
  if (!layer?.headers['content-type']?.startsWith('application/json')) return null;
  const whole = parseBody(layer) as { features?: { id: number }[] } | null;
  const wanted = new Set(ids.split(',').map(Number));
  const features = whole?.features?.filter(({ id }) => wanted.has(id));
  return features?.length ? jsonReply({ ...whole, features }) : null;
}
