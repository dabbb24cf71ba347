import { configureStore } from '@reduxjs/toolkit';
import { api } from '../api/api';
import { workspaceSlice } from '../map/workspace/workspace-slice';

export const store = configureStore({
  reducer: { [api.reducerPath]: api.reducer, [workspaceSlice.name]: workspaceSlice.reducer },
  middleware: (defaults) => defaults().concat(api.middleware),
});
