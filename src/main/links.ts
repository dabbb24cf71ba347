export type LinkTarget = 'window' | 'browser' | 'nowhere';

/** Where a link may open. Only the app itself is ever shown in the console's window. */
export function linkTarget(link: string, appUrl: string): LinkTarget {
  if (!URL.canParse(link)) return 'nowhere';
  const [{ protocol, host }, app] = [new URL(link), new URL(appUrl)];
  if (protocol === app.protocol && host === app.host) return 'window';
  return ['http:', 'https:', 'mailto:'].includes(protocol) ? 'browser' : 'nowhere';
}
