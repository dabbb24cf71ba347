import type { Route } from '../../contract/core/route';
import type { SavedFile } from '../../contract/desktop';
import { callDesktop, isDesktop } from './desktop';
import { request, type RequestParts } from './request';

/** Fires `saved`, with the file as its detail, when the desktop console has written one. */
export const fileEvents = new EventTarget();

/** Hands a file to the browser's downloads, or in the console to a save dialog. */
async function saveFile(fileName: string, content: Blob): Promise<void> {
  if (isDesktop) {
    const bytes = new Uint8Array(await content.arrayBuffer());
    const detail = await callDesktop('saveFile', { fileName, bytes });
    if (detail) fileEvents.dispatchEvent(new CustomEvent<SavedFile>('saved', { detail }));
    return;
  }
  // As plain bytes, or a browser would add ".txt" to a job file's name.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves a route's file under the name that the server gives it, and returns the headers. */
export async function download(route: Route, parts: RequestParts): Promise<Headers> {
  const response = await request(route, parts);
  const name = /filename\*=UTF-8''(\S+)/.exec(
    response.headers.get('content-disposition') ?? '',
  )?.[1];
  await saveFile(decodeURIComponent(name ?? 'download'), await response.blob());
  return response.headers;
}
