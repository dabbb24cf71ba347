import { isLoopback } from './outside';

/** The origin of what someone typed or pasted, or null. A bare name is tried over HTTPS. */
export function serverOrigin(typed: string): string | null {
  const text = typed.trim();
  const hasScheme = /^[a-z][\w+.-]*:\/\//i.test(text);
  const full = hasScheme ? text : `https://${text}`;
  if (!URL.canParse(full)) return null;
  const { protocol, hostname, username, password, origin } = new URL(full);
  if (!['http:', 'https:'].includes(protocol) || username || password) return null;
  return !hasScheme && isLoopback(hostname) ? new URL(`http://${text}`).origin : origin;
}

/** Whether passwords and records would cross a network unencrypted. */
export function isExposed(origin: string): boolean {
  const { protocol, hostname } = new URL(origin);
  return protocol === 'http:' && !isLoopback(hostname);
}
