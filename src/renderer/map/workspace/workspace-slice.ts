import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import type { Preferences } from '../../../contract/preferences';
import { toggled } from '../../../domain/arrays';

export interface Picked {
  layerId: string;
  id: number;
}

/** What the map comes back to after a visit to another screen. */
interface WorkspaceState extends Omit<Preferences, 'startScreen' | 'centring' | 'tracking'> {
  /** Whose preferences it started from. */
  userId: number | null;
  tab: string | null;
  /** Everything under the last click, or sent from another screen. */
  candidates: Picked[];
  selected: Picked | null;
}

const initialState: WorkspaceState = {
  userId: null,
  view: null,
  hiddenLayers: [],
  unlabelledLayers: [],
  tab: 'filters',
  candidates: [],
  selected: null,
};

export const workspaceSlice = createSlice({
  name: 'workspace',
  initialState,
  reducers: {
    reset: () => initialState,
    started(_, { payload }: PayloadAction<{ userId: number; preferences: Preferences }>) {
      const { view, hiddenLayers, unlabelledLayers } = payload.preferences;
      return { ...initialState, userId: payload.userId, view, hiddenLayers, unlabelledLayers };
    },
    moved(state, { payload }: PayloadAction<WorkspaceState['view']>) {
      state.view = payload;
    },
    layerToggled(state, { payload }: PayloadAction<string>) {
      state.hiddenLayers = toggled(state.hiddenLayers, payload);
    },
    layerShown(state, { payload }: PayloadAction<string>) {
      state.hiddenLayers = state.hiddenLayers.filter((id) => id !== payload);
    },
    labelsToggled(state, { payload }: PayloadAction<string>) {
      state.unlabelledLayers = toggled(state.unlabelledLayers, payload);
    },
    tabChosen(state, { payload }: PayloadAction<string | null>) {
      state.tab = payload;
    },
    picked(state, { payload }: PayloadAction<Picked[]>) {
      state.candidates = payload;
      state.selected = payload[0] ?? null;
      if (state.selected) state.tab = 'details';
    },
    chosen(state, { payload }: PayloadAction<Picked>) {
      state.selected = payload;
    },
  },
});

export const workspaceActions = workspaceSlice.actions;

export const useWorkspaceState = () =>
  useSelector((state: { workspace: WorkspaceState }) => state.workspace);
