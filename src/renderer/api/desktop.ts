import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import {
  type Bridge,
  BRIDGE_NAME,
  type BridgeCall,
  type BridgeInput,
  type DesktopEvent,
  type Outcome,
} from '../../contract/bridge';
import type { BridgeAnswers, DesktopStatus } from '../../contract/desktop';
import { ApiError } from './api-error';

const bridge = (globalThis as { [BRIDGE_NAME]?: Bridge })[BRIDGE_NAME];

export const isDesktop = bridge !== undefined;

/** Calls the console's main process. A failure is thrown just as the API's are. */
export async function callDesktop<Call extends BridgeCall>(
  name: Call,
  input: BridgeInput<Call>,
): Promise<BridgeAnswers[Call]> {
  if (!bridge) throw new Error('This needs the desktop console.');
  const outcome = (await bridge[name](input as never)) as Outcome<BridgeAnswers[Call]>;
  if ('problem' in outcome) throw new ApiError(outcome.problem);
  return outcome.value;
}

const listenToDesktop: Bridge['listen'] = (listener) =>
  bridge?.listen(listener) ?? (() => undefined);

export function useDesktopEvents(listener: (event: DesktopEvent) => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => listenToDesktop((event) => hear(event)), []);
}

/** Aborting a fetch does not reach the main process, so long work is stopped there by name. */
export function stopOnAbort(task: string | undefined, signal: AbortSignal | undefined): void {
  if (bridge && task) signal?.addEventListener('abort', () => void bridge.cancelTask(task));
}

let status: DesktopStatus | null = null;

/** Comes before the first render, so that this listener hears of a change before any screen's. */
export async function followStatus(): Promise<DesktopStatus> {
  listenToDesktop((event) => event.type === 'status' && (status = event.status));
  return (status = await callDesktop('status', undefined));
}

/** Null in a browser. */
export const useDesktopStatus = () => useSyncExternalStore(listenToDesktop, () => status);
