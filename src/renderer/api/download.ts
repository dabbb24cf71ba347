import type { Route } from '../../contract/core/route';
import { request, type RequestParts } from './request';

/** Saves a route's file under the name that the server gives it, and returns the headers. */
export async function download(route: Route, parts: RequestParts): Promise<Headers> {
  const response = await request(route, parts);
  const name = /filename\*=UTF-8''(\S+)/.exec(
    response.headers.get('content-disposition') ?? '',
  )?.[1];
  // As plain bytes, or a browser would add ".txt" to a job file's name.
  const href = URL.createObjectURL(
    new Blob([await response.blob()], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), {
    href,
    download: decodeURIComponent(name ?? 'download'),
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return response.headers;
}
