import type { Bounds } from './storage/preferences';

export const LEAST_SIZE = { width: 768, height: 600 };
const FIRST_SIZE = { width: 1440, height: 900 };
/** Enough of a title bar to take hold of. */
const GRIP = { width: 120, height: 30 };

function canBeGripped(window: Bounds, screen: Bounds): boolean {
  const right = Math.min(window.x + window.width, screen.x + screen.width);
  const below = window.y - screen.y;
  const isWide = right - Math.max(window.x, screen.x) >= GRIP.width;
  return isWide && below > -GRIP.height && below < screen.height - GRIP.height;
}

/** Where the window was, unless that screen has gone. Without x and y, Electron centres it. */
export function placeWindow(last: Bounds | null, screens: Bounds[], primary: Bounds) {
  if (last && screens.some((screen) => canBeGripped(last, screen))) {
    const { x, y, width, height } = last;
    return { x, y, width, height };
  }
  const { width, height } = last ?? FIRST_SIZE;
  return { width: Math.min(width, primary.width), height: Math.min(height, primary.height) };
}
