import { useWindowEvent } from '@mantine/hooks';
import { isBusyTyping } from './dialogs';

/** Screen shortcuts, named like "a", "escape" or "ctrl+z". They yield to fields and dialogs. */
export function useKeys(actions: Record<string, (() => void) | false | undefined>): void {
  useWindowEvent('keydown', (event) => {
    const name = `${event.ctrlKey || event.metaKey ? 'ctrl+' : ''}${event.key.toLowerCase()}`;
    const action = actions[name];
    // A key that is held down must not approve a whole queue.
    const repeats = event.repeat && !/^arrow|^ctrl/.test(name);
    if (!action || repeats || event.altKey || isBusyTyping(event)) return;
    event.preventDefault();
    action();
  });
}
