import { useSearchParams } from 'react-router';
import { paths, returningToMap } from './paths';

/** For the form of a new record: one that was begun on the map keeps its way back there. */
export function useWayBack() {
  const isFromMap = useSearchParams()[0].get('returnTo') === 'app';
  return {
    isFromMap,
    cancelTo: (list: string) => (isFromMap ? paths.map : list),
    savedAt: (record: string) => (isFromMap ? returningToMap(record) : record),
  };
}
