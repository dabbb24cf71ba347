import { LOOK_KEYS } from '../../../contract/desktop';
import { callDesktop, followStatus } from '../../api/desktop';

/** Lets a click's effect reach localStorage first. */
const SETTLE_MILLISECONDS = 300;

const currentLook = () =>
  Object.fromEntries(
    Object.entries<string>(localStorage)
      .filter(([key]) => LOOK_KEYS.test(key))
      .sort(),
  );

/** The console's window keeps no storage, so the theme and the sidebar are kept for it. */
export async function startDesktop(): Promise<void> {
  const { look } = await followStatus();
  for (const [key, value] of Object.entries(look)) localStorage.setItem(key, value);
  let kept = JSON.stringify(currentLook());
  const keep = () => {
    const now = currentLook();
    if (JSON.stringify(now) === kept) return;
    kept = JSON.stringify(now);
    void callDesktop('keepLook', now);
  };
  addEventListener('click', () => setTimeout(keep, SETTLE_MILLISECONDS), { capture: true });
}
