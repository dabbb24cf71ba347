import { createContext, useContext, useLayoutEffect } from 'react';
import type { Box } from '../../../domain/geometry/types';
import type { MapTool } from '../tool';

/** Carries the open panel's tool to the map, without the panel rendering again in turn. */
export function createToolSlot() {
  let tool: MapTool | undefined;
  const listeners = new Set<() => void>();
  return {
    get: () => tool,
    set: (next: MapTool | undefined) => {
      tool = next;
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
  fit: (box: Box | null) => void;
  /** Fits only if a selection sent from another screen is still waiting to be found. */
  arrive: (box: Box | null) => void;
  startMode: (id: string, subjectId?: number) => void;
  endMode: () => void;
}

export const WorkspaceContext = createContext<WorkspaceControl | null>(null);

export function useWorkspace(): WorkspaceControl {
  const control = useContext(WorkspaceContext);
  if (!control) throw new Error('This panel belongs on the map.');
  return control;
}

/** Gives the map a tool for as long as the calling panel is open. */
export function useMapTool(tool: MapTool): void {
  const { slot } = useWorkspace();
  useLayoutEffect(() => slot.set(tool));
  useLayoutEffect(() => () => slot.set(undefined), [slot]);
}
