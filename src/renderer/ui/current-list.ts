import { createContext } from 'react';

/** How a record's page tells the sidebar which list it belongs to. */
export const CurrentListContext = createContext<(address: string | undefined) => void>(
  () => undefined,
);
