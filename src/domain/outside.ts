const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/;

export const isLoopback = (host: string) => LOOPBACK.test(host);

interface Mode {
  offline: boolean;
}

/** Offline, only this machine may be called, which is where tests keep their stand-ins. */
export const mayReach = ({ offline }: Mode, host: string) => !offline || isLoopback(host);

export const mayFetch = (mode: Mode, url: string) =>
  URL.canParse(url) && mayReach(mode, new URL(url).hostname);
