import type { z } from 'zod';
import type { Entity } from './core/entities';
import type { Problem } from './core/problem';
import type { BridgeAnswers, bridgeInputs, DesktopStatus } from './desktop';

// The preload is built from this file, so it imports nothing but types.

/** The page finds the bridge under this name on `window`. Browsers have none. */
export const BRIDGE_NAME = 'dipperDesktop';

export const BRIDGE_CALLS = [
  'status',
  'connect',
  'saveFile',
  'exportFile',
  'showInFolder',
  'cancelTask',
  'keepLook',
] as const;
export type BridgeCall = (typeof BRIDGE_CALLS)[number];

export const channelOf = (name: BridgeCall | 'event') => `dipper:${name}`;

/** An error would lose its fields on the way to the page, so a failure is a value. */
export type Outcome<T> = { value: T } | { problem: Problem };

export type DesktopEvent =
  | { type: 'status'; status: DesktopStatus }
  /** What is on screen and reads these is out of date. */
  | { type: 'changes'; entities: Entity[] }
  /** A layer that was painted from the cache has turned out to be old. */
  | { type: 'layers' }
  | { type: 'draftsRecorded'; fileNames: string[]; outdated: string[] }
  | { type: 'requestsSent'; ids: number[] }
  | { type: 'navigate'; to: string | -1 | 1 }
  /** The system would not show this as a notification. */
  | { type: 'notice'; title: string; body: string }
  | { type: 'find' };

export type BridgeInput<Call extends BridgeCall> = z.input<(typeof bridgeInputs)[Call]>;

export type BridgeCalls = {
  [Call in BridgeCall]: (input: BridgeInput<Call>) => Promise<Outcome<BridgeAnswers[Call]>>;
};

export interface Bridge extends BridgeCalls {
  /** Gives the way to stop listening. */
  listen: (listener: (event: DesktopEvent) => void) => () => void;
}
