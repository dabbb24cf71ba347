import { useSyncExternalStore } from 'react';
import type { PositionInput } from '../../../contract/tracking';
import { isFix } from '../../../domain/rules/tracking';

/** The device's position, read in one place for the header, the panel and the map. */

interface Reading {
  fix: PositionInput | null;
  /** Why there is no fix, or why the last one was not shared. */
  problem: string | null;
  isShared: boolean;
}

const NOTHING: Reading = { fix: null, problem: null, isShared: false };
const changes = new EventTarget();
let reading = NOTHING;

export const currentReading = () => reading;

export function report(news: Partial<Reading>): void {
  reading = { ...reading, ...news };
  changes.dispatchEvent(new Event('change'));
}

function subscribe(listener: () => void) {
  changes.addEventListener('change', listener);
  return () => changes.removeEventListener('change', listener);
}

export const useReading = () => useSyncExternalStore(subscribe, currentReading);

function whyNoFix({ code, PERMISSION_DENIED }: GeolocationPositionError): string {
  if (!isSecureContext) return 'Browsers give a position only to an https address.';
  return code === PERMISSION_DENIED
    ? 'Please switch ON Location for Dipper, in the settings of this browser or device.'
    : 'This device cannot find its position. Please switch ON Location, or move under open sky.';
}

/** Gives the way to stop, which also forgets the position so that it is never sent as a new one. */
export function watchDevice(): () => void {
  const watch = navigator.geolocation.watchPosition(
    ({ coords: { longitude, latitude, accuracy } }) => {
      if (!isFix([longitude, latitude])) return;
      report({
        fix: { longitude, latitude, accuracyMetres: accuracy },
        ...(!reading.fix && { problem: null }),
      });
    },
    (error) => report({ ...NOTHING, problem: whyNoFix(error) }),
    { enableHighAccuracy: true },
  );
  return () => {
    navigator.geolocation.clearWatch(watch);
    report(NOTHING);
  };
}
