import { createContext, useContext, useEffect } from 'react';

export const CurrentListContext = createContext<(address: string | undefined) => void>(
  () => undefined,
);

/** Tells the sidebar which of its entries this screen belongs to. */
export function useCurrentList(address: string | undefined): void {
  const setList = useContext(CurrentListContext);
  useEffect(() => {
    if (!address) return;
    setList(address);
    return () => setList(undefined);
  }, [setList, address]);
}
