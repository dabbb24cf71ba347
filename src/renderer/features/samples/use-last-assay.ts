import { useLocalStorage } from '@mantine/hooks';
import { useDates } from '../../ui/use-dates';

interface Assay {
  pathogenId: number | null;
  testingMethodId: number | null;
}

/** A lab runs the same test day after day, so a form starts with the last one entered here. */
export function useLastAssay() {
  const [last, setLast] = useLocalStorage<Assay>({
    key: 'last-assay',
    defaultValue: { pathogenId: null, testingMethodId: null },
    getInitialValueInEffect: false,
  });
  const remember = (used: Assay | undefined) =>
    used && setLast({ pathogenId: used.pathogenId, testingMethodId: used.testingMethodId });
  return [{ ...last, testedOn: useDates().today() }, remember] as const;
}
