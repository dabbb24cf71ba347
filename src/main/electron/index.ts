import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, dialog, ipcMain, Menu, protocol, session } from 'electron';
import { BRIDGE_CALLS, channelOf } from '../../contract/bridge';
import { messageOf } from '../../domain/input-error';
import { answerRequest } from '../app-protocol';
import { answerCall } from '../bridge';
import { Desktop } from '../desktop';
import { APP_SCHEME, APP_URL, isPermitted } from '../links';
import { Log } from '../log';
import { electronHost } from './host';
import { menuOf } from './menu';
import { bringForward, openWindow } from './window';

/** The same as in electron-builder.yml, or Windows shows no notifications. */
const APP_ID = 'org.dipper.console';
const MOST_QUIT_MILLISECONDS = 15_000;

if (process.env.DIPPER_PROFILE) {
  const profile = resolve(process.env.DIPPER_PROFILE);
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  app.setPath('userData', profile);
}
const log = new Log(join(app.getPath('userData'), 'logs', 'dipper.log'));

function start(): void {
  // With no "persist:", Chromium keeps this session in memory. On disk it would leave answers
  // and unsaved forms in clear text.
  const pages = session.fromPartition('console');
  const desktop = new Desktop(electronHost(pages), log, process.env.DIPPER_URL);

  // With no handlers, every permission would be granted.
  pages.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(isPermitted(permission, requestingUrl)),
  );
  pages.setPermissionCheckHandler((_contents, permission, origin) =>
    isPermitted(permission, origin),
  );
  // Its dictionaries would be fetched from the internet.
  pages.setSpellCheckerEnabled(false);
  pages.protocol.handle(APP_SCHEME, (request) => answerRequest(desktop, request));
  for (const name of BRIDGE_CALLS) {
    ipcMain.handle(channelOf(name), (event, input: unknown) =>
      answerCall(desktop, name, event.senderFrame, input),
    );
  }

  Menu.setApplicationMenu(Menu.buildFromTemplate(menuOf(desktop)));
  const window = openWindow(desktop, pages);
  window
    .loadURL(APP_URL + (desktop.district ? '/app' : '/connection'))
    .catch((error: unknown) => log.write('The window did not load', error));

  app.on('second-instance', bringForward);
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    // An unanswered keychain prompt must not leave the console running with no window.
    setTimeout(() => app.exit(), MOST_QUIT_MILLISECONDS);
    void desktop.close().finally(() => app.exit());
  });
}

// The lock comes before any database is opened.
if (app.requestSingleInstanceLock()) {
  process.on('unhandledRejection', (error) => log.write('Unhandled failure', error));
  process.on('uncaughtExceptionMonitor', (error) => log.write('Uncaught failure', error));
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  protocol.registerSchemesAsPrivileged([
    {
      scheme: APP_SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true },
    },
  ]);
  // A top-level await here would hang for ever.
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      log.write('The console could not start', error);
      dialog.showErrorBox('Dipper could not start', `${messageOf(error)}\n\nSee ${log.path}`);
      app.exit(1);
    });
} else app.quit();
