import { join } from 'node:path';
import { BrowserWindow, dialog, Menu, nativeTheme, screen, type Session, shell } from 'electron';
import { channelOf, type DesktopEvent } from '../../contract/bridge';
import { PACKAGE_ROOT } from '../../server/services/package-files';
import type { Desktop } from '../desktop';
import { linkTarget } from '../links';
import type { Log } from '../log';
import { LEAST_SIZE, placeWindow } from '../window-place';

export const ICON = join(PACKAGE_ROOT, 'resources/icon.png');

let current: BrowserWindow | undefined;

export const currentWindow = () => (current?.isDestroyed() ? undefined : current);

export function tellPage(event: DesktopEvent): void {
  const contents = currentWindow()?.webContents;
  if (contents && !contents.isDestroyed()) contents.send(channelOf('event'), event);
}

export function bringForward(): void {
  const window = currentWindow();
  if (window?.isMinimized()) window.restore();
  window?.show();
}

function guardNavigation({ webContents }: BrowserWindow, log: Log): void {
  const openOutside = (link: string) => {
    if (linkTarget(link) !== 'browser') return;
    shell.openExternal(link).catch(() => log.write('No program opened a link'));
  };
  webContents.setWindowOpenHandler(({ url }) => {
    if (linkTarget(url) === 'window') {
      const { pathname, search } = new URL(url);
      tellPage({ type: 'navigate', to: pathname.replace(/^\/module\//, '/app/') + search });
    } else openOutside(url);
    return { action: 'deny' };
  });
  webContents.on('will-navigate', (event) => {
    if (linkTarget(event.url) === 'window') return;
    event.preventDefault();
    openOutside(event.url);
  });
}

function handlePage(window: BrowserWindow, log: Log): void {
  const { webContents } = window;
  const agrees = (message: string, buttons: [no: string, yes: string]) =>
    dialog.showMessageBoxSync(window, { type: 'warning', message, buttons, cancelId: 0 }) === 1;
  // Without this, a form with unsaved changes would keep the window open and not say why.
  webContents.on('will-prevent-unload', (event) => {
    const message = 'Are you sure you want to leave this page? Your changes are not saved.';
    if (agrees(message, ['No', 'Yes'])) event.preventDefault();
  });
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    log.write(`The page ended: ${reason}`);
    // Reloading from within this event can crash the main process.
    setImmediate(() => {
      if (window.isDestroyed()) return;
      if (agrees('The page has stopped working.', ['Quit', 'Reload'])) webContents.reload();
      else window.close();
    });
  });
  webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    const roles = isEditable
      ? (['cut', 'copy', 'paste', 'selectAll'] as const)
      : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
}

export function openWindow({ preferences, log }: Desktop, session: Session): BrowserWindow {
  const last = preferences.values.window;
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    ...placeWindow(last, screens, screen.getPrimaryDisplay().workArea),
    minWidth: LEAST_SIZE.width,
    minHeight: LEAST_SIZE.height,
    title: 'Dipper',
    icon: ICON,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1d1f' : '#ffffff',
    webPreferences: {
      session,
      preload: join(PACKAGE_ROOT, 'dist/preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  current = window;
  if (last?.isMaximized) window.maximize();
  window.on('close', () =>
    preferences.set({ window: { ...window.getNormalBounds(), isMaximized: window.isMaximized() } }),
  );
  guardNavigation(window, log);
  handlePage(window, log);
  return window;
}
