import { type ComponentType, createContext, useContext } from 'react';
import type { Entity } from '../../contract/core/entities';
import type { AnyList } from '../../contract/core/list';
import type { Offered } from '../api/session';

/** A list, and where the records in it are opened. */
export interface Listed {
  list: AnyList;
  entity?: Entity | Entity[];
  linkTo?: (id: number) => string;
}

/** A card of waiting work on the Today page, made with `TodayCard`. */
export interface TodayEntry extends Offered {
  id: string;
  /** One's own work, or what one oversees. */
  section: 'mine' | 'district';
  Card: ComponentType;
}

export interface Destination {
  label: string;
  to: string;
}

/** What the console holds, for the screens that speak of other features. */
export const DirectoryContext = createContext({
  lists: [] as Listed[],
  today: [] as TodayEntry[],
  /** The screens in this user's menu. */
  screens: [] as Destination[],
});

export const useDirectory = () => useContext(DirectoryContext);
