const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/;

interface Mode {
  offline: boolean;
}

/** Offline, only this machine may be called, which is where tests keep their stand-ins. */
export const mayReach = ({ offline }: Mode, host: string) => !offline || LOOPBACK.test(host);

export const mayFetch = (mode: Mode, url: string) =>
  URL.canParse(url) && mayReach(mode, new URL(url).hostname);
