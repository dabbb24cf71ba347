import { createContext, useContext, useId, useLayoutEffect } from 'react';
import type { MapState, View } from '../../../contract/map-state';
import type { Box } from '../../../domain/geometry/types';
import type { MapLayer, Target } from '../registry';
import type { MapTool } from '../tool';

/** Carries the open panels' tools to the map, without the panels rendering again in turn. */
export function createToolSlot() {
  const tools = new Map<string, MapTool>();
  let joined: MapTool = {};
  const listeners = new Set<() => void>();
  return {
    get: () => joined,
    set: (owner: string, tool: MapTool | undefined) => {
      if (tool) tools.set(owner, tool);
      else tools.delete(owner);
      const all = [...tools.values()];
      joined = all.reduce((sum, next) => ({ ...sum, ...next }), {});
      joined.layers = all.flatMap(({ layers = [] }) => layers);
      for (const listener of listeners) listener();
    },
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export interface WorkspaceControl {
  slot: ReturnType<typeof createToolSlot>;
  fit: (place: Box | View | null) => void;
  /** Selects records and goes to them. It fails, with the reason, if none can be shown. */
  show: (targets: Target[], options?: { stays?: boolean }) => Promise<void>;
  /** Narrows a layer to what its list's filters find, and goes there. It fails if that is nothing. */
  search: (layer: MapLayer, filters: MapState['searches'][string]) => Promise<void>;
  /** Asks first if the running mode has work that would be lost. */
  startMode: (id: string, subjectIds?: number[]) => void;
  endMode: () => void;
  /** Tells the workspace whether the running mode has such work. */
  noteWork: (hasWork: boolean) => void;
}

export const WorkspaceContext = createContext<WorkspaceControl | null>(null);

export function useWorkspace(): WorkspaceControl {
  const control = useContext(WorkspaceContext);
  if (!control) throw new Error('This panel belongs on the map.');
  return control;
}

/** Gives the map a tool for as long as the calling panel is open. */
export function useMapTool(tool: MapTool): void {
  const [{ slot }, owner] = [useWorkspace(), useId()];
  useLayoutEffect(() => slot.set(owner, tool));
  useLayoutEffect(() => () => slot.set(owner, undefined), [slot, owner]);
}
