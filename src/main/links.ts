export const APP_SCHEME = 'app';
export const APP_URL = `${APP_SCHEME}://dipper`;

/** Whether an address is one of the console's own screens, as opposed to anything it fetches. */
export function isScreen(link: string | undefined): boolean {
  if (!link || !URL.canParse(link)) return false;
  // Node gives such addresses the origin "null", so the parts are compared.
  const { protocol, host, pathname } = new URL(link);
  return `${protocol}//${host}` === APP_URL && !/^\/(api|assets)\//.test(pathname);
}

/** Where a link may open. Only the app itself is ever shown in the console's window. */
export function linkTarget(link: string): 'window' | 'browser' | 'nowhere' {
  if (isScreen(link)) return 'window';
  const protocol = URL.canParse(link) ? new URL(link).protocol : '';
  return ['http:', 'https:', 'mailto:'].includes(protocol) ? 'browser' : 'nowhere';
}

const PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen', 'geolocation'];

export const isPermitted = (permission: string, link: string | undefined) =>
  PERMISSIONS.includes(permission) && isScreen(link);
