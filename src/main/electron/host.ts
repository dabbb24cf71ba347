import { extname, join } from 'node:path';
import { app, dialog, Notification, type Session, shell, utilityProcess } from 'electron';
import { PACKAGE_ROOT } from '../../server/services/package-files';
import type { Host, Notice } from '../host';
import { bringForward, currentWindow, tellPage } from './window';

/** A notification that has been collected no longer hears its click. */
const shown: Notification[] = [];
const MOST_SHOWN = 20;

function notify({ title, body, to }: Notice): void {
  const showInPage = () => tellPage({ type: 'notice', title, body });
  if (!Notification.isSupported()) return showInPage();
  const notification = new Notification({ title, body });
  // macOS refuses them from an app that is not signed.
  notification.on('failed', showInPage);
  notification.on('click', () => {
    bringForward();
    tellPage({ type: 'navigate', to });
  });
  if (shown.push(notification) > MOST_SHOWN) shown.shift();
  notification.show();
}

async function askWhereToSave(defaultPath: string): Promise<string | null> {
  const window = currentWindow();
  if (!window) return null;
  const extension = extname(defaultPath).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath,
    filters: extension
      ? [{ name: `${extension.toUpperCase()} file`, extensions: [extension] }]
      : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  return canceled ? null : filePath;
}

/** Windows can fail to name a Documents folder that has been redirected. */
function documents(): string {
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}

export const electronHost = (session: Session): Host => ({
  profile: app.getPath('userData'),
  // Not in the profile, which Windows may roam, nor in Documents, which is often synchronised.
  districts: process.env.DIPPER_DISTRICTS ?? join(app.getPath('home'), 'Dipper Data'),
  documents: documents(),
  // Chromium's fetch honours the system's proxy and certificates.
  fetch: (url, init) => session.fetch(url, init),
  forkServer: (args) =>
    utilityProcess.fork(join(PACKAGE_ROOT, 'dist/node/console-server.js'), args, {
      serviceName: 'Dipper server',
      stdio: ['ignore', 'ignore', 'pipe'],
    }),
  askWhereToSave,
  showInFolder: (path) => shell.showItemInFolder(path),
  notify,
  tellPage,
});
