import { trackingApi } from '../../../contract/tracking';
import { OLD_AFTER_SECONDS } from '../../../domain/rules/tracking';
import { useApi } from '../../api/hooks';
import { useSession } from '../../api/session';
import { useSwitches } from './use-switches';

/** Everyone else's last position, while Location is on. */
export function useTracked() {
  const [{ tracking }, { user }] = [useSwitches(), useSession()];
  const { data, error, isFetching, refetch } = useApi(trackingApi.list, tracking ? {} : null);
  const people = data
    ?.filter(({ userId }) => userId !== user.id)
    .map((person) => ({
      ...person,
      // While the server cannot be asked, no position is known to be current.
      isOld: error !== undefined || person.ageSeconds > OLD_AFTER_SECONDS,
    }));
  return { people, error, isFetching, refetch };
}

export type Person = NonNullable<ReturnType<typeof useTracked>['people']>[number];
