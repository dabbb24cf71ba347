import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import { DEFAULT_MAP_STATE, type MapState, mapStateOf } from '../../../contract/map-state';
import type { Position } from '../../../domain/geometry/types';
import type { LengthUnit } from '../../../domain/units';

export interface Picked {
  layerId: string;
  id: number;
}

export interface Circle {
  centre: Position | null;
  radiusMetres: number;
  unit: LengthUnit;
}

/** What the map comes back to after a visit to another screen. */
interface WorkspaceState extends MapState {
  /** Whose preferences it started from. */
  userId: number | null;
  tab: string | null;
  /** Everything under the last click, or sent from another screen. */
  candidates: Picked[];
  /** They were sent, so all of them are marked on the map. */
  areSent: boolean;
  selected: Picked | null;
  /** The open tool. A create mode ends on leaving the map, but a tool waits. */
  toolId: string | null;
  circle: Circle;
}

const initialState: WorkspaceState = {
  ...DEFAULT_MAP_STATE,
  userId: null,
  tab: 'filters',
  candidates: [],
  areSent: false,
  selected: null,
  toolId: null,
  circle: { centre: null, radiusMetres: 402.336, unit: 'mi' },
};

type Search = MapState['searches'][string];

export const workspaceSlice = createSlice({
  name: 'workspace',
  initialState,
  reducers: {
    reset: () => initialState,
    started: (_, { payload }: PayloadAction<{ userId: number; preferences: MapState }>) => ({
      ...initialState,
      ...mapStateOf(payload.preferences),
      userId: payload.userId,
    }),
    changed: (state, { payload }: PayloadAction<Partial<Omit<WorkspaceState, 'userId'>>>) => ({
      ...state,
      ...payload,
    }),
    layerShown(state, { payload }: PayloadAction<string>) {
      if (state.hiddenLayers.includes(payload))
        state.hiddenLayers = state.hiddenLayers.filter((id) => id !== payload);
    },
    searched(state, { payload }: PayloadAction<{ layerId: string; search: Search | null }>) {
      const { [payload.layerId]: _, ...others } = state.searches;
      state.searches = payload.search ? { ...others, [payload.layerId]: payload.search } : others;
    },
    picked(state, { payload }: PayloadAction<{ picks: Picked[]; areSent?: boolean }>) {
      state.candidates = payload.picks;
      state.areSent = payload.areSent ?? false;
      state.selected = payload.picks[0] ?? null;
      if (state.selected) state.tab = 'details';
    },
  },
});

export const workspaceActions = workspaceSlice.actions;

export const useWorkspaceState = () =>
  useSelector((state: { workspace: WorkspaceState }) => state.workspace);
