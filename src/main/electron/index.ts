import { app, BrowserWindow, dialog, session, shell } from 'electron';
import { linkTarget } from '../links';

function openWindow(appUrl: string): Promise<void> {
  // With no handlers, every permission would be granted.
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) =>
    answer(false),
  );
  session.defaultSession.setPermissionCheckHandler(() => false);

  const window = new BrowserWindow({
    title: 'Dipper',
    width: 1440,
    height: 900,
    minWidth: 768,
    minHeight: 600,
    autoHideMenuBar: true,
    webPreferences: { sandbox: true, contextIsolation: true },
  });
  const openOutside = (link: string) => {
    if (linkTarget(link, appUrl) === 'browser') void shell.openExternal(link);
  };
  window.webContents.setWindowOpenHandler(({ url }) => {
    openOutside(url);
    return { action: 'deny' };
  });
  window.webContents.on('will-navigate', (event) => {
    if (linkTarget(event.url, appUrl) === 'window') return;
    event.preventDefault();
    openOutside(event.url);
  });
  // Without this, a form with unsaved changes would keep the window open and not say why.
  window.webContents.on('will-prevent-unload', (event) => {
    const message = 'Are you sure you want to leave this page? Your changes are not saved.';
    const choice = dialog.showMessageBoxSync(window, {
      message,
      buttons: ['No', 'Yes'],
      cancelId: 0,
    });
    if (choice === 1) event.preventDefault();
  });
  return window.loadURL(appUrl);
}

app.on('window-all-closed', () => app.quit());

// `dipper start` gives the address. A top-level await here would hang for ever.
app
  .whenReady()
  .then(() => openWindow(process.env.DIPPER_URL ?? 'http://127.0.0.1:8340'))
  .catch(() => app.exit(1));
