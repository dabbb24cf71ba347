import { useSessionStorage } from '@mantine/hooks';
import { trackingApi } from '../../../contract/tracking';
import { lockOn, whyNotUseLocation } from '../../../domain/rules/tracking';
import { useSession, whyNotOpen } from '../../api/session';

interface Switches {
  centring: boolean;
  tracking: boolean;
  followedId: number | null;
}

/**
 * The preferences say how the switches start. What is switched after that stays in this window,
 * so that sharing from a tablet does not also share the desk in the office.
 */
export function useSwitches() {
  const session = useSession();
  const { user, settings, preferences } = session;
  const [stored, store] = useSessionStorage<Partial<Switches>>({
    key: `location ${user.id} ${preferences.centring} ${preferences.tracking}`,
    defaultValue: {},
    getInitialValueInEffect: false,
  });
  const chosen = { ...preferences, followedId: null, ...stored };
  const [off, isLockedOn] = [whyNotUseLocation(user, settings), lockOn(user, settings) === 'on'];
  const noCentring = whyNotOpen(session, trackingApi.share) ?? off;
  const noTracking = whyNotOpen(session, trackingApi.list) ?? off;
  const tracking = !noTracking && chosen.tracking;
  return {
    centring: !noCentring && (isLockedOn || chosen.centring),
    tracking,
    followedId: tracking ? chosen.followedId : null,
    /** Why each switch cannot be moved. */
    locks: {
      centring: noCentring ?? (isLockedOn ? 'The district keeps Centering on.' : null),
      tracking: noTracking,
    },
    set: (changes: Partial<Switches>) => store({ ...stored, ...changes }),
  };
}
