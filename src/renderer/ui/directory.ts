import { createContext, useContext } from 'react';
import type { Entity } from '../../contract/core/entities';
import type { AnyList } from '../../contract/core/list';

/** A list, and where the records in it are opened. */
export interface Listed {
  list: AnyList;
  entity?: Entity | Entity[];
  linkTo?: (id: number) => string;
}

export interface Destination {
  label: string;
  to: string;
}

/** What the console holds, for the screens that speak of other features. */
export const DirectoryContext = createContext({
  lists: [] as Listed[],
  /** The screens in this user's menu. */
  screens: [] as Destination[],
});

export const useDirectory = () => useContext(DirectoryContext);
