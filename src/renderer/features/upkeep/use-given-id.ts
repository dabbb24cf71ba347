import { useSearchParams } from 'react-router';
import { idsIn } from '../../ui/paths';

/** The ids that a new record's address gives it, such as ?vehicleId=3. */
export function useGivenId(): (key: string) => number | null {
  const [params] = useSearchParams();
  return (key) => idsIn(params.get(key))[0] ?? null;
}
