import { app, dialog, type MenuItemConstructorOptions as Item, shell } from 'electron';
import type { Desktop } from '../desktop';
import { currentWindow, ICON, tellPage } from './window';

const IS_MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };

const go = (label: string, to: string | -1 | 1, accelerator?: string): Item => ({
  label,
  accelerator,
  click: () => tellPage({ type: 'navigate', to }),
});

function print({ log }: Desktop): void {
  currentWindow()?.webContents.print(
    { printBackground: true, usePrinterDefaultPageSize: true },
    (isPrinted, reason) => {
      if (isPrinted || /cancel/i.test(reason)) return;
      log.write(`Printing failed: ${reason}`);
      dialog.showErrorBox('Dipper could not print', reason);
    },
  );
}

function showAbout(desktop: Desktop): void {
  const { connection, districtFolder } = desktop.status();
  const places = { demo: 'The demo', local: districtFolder };
  const place =
    connection?.kind === 'server' ? connection.address : connection && places[connection.kind];
  void dialog.showMessageBox({
    title: 'About Dipper',
    icon: ICON,
    message: `Dipper ${app.getVersion()}`,
    detail: [
      'The operations console of a mosquito-control district.',
      `District: ${place ?? 'none chosen'}`,
      `Electron ${process.versions.electron}, Chromium ${process.versions.chrome}`,
    ].join('\n\n'),
  });
}

export function menuOf(desktop: Desktop): Item[] {
  const about: Item = { label: 'About Dipper', click: () => showAbout(desktop) };
  const macItems: Item[] = [about, LINE, { role: 'hide' }, { role: 'hideOthers' }, LINE];
  const file: Item[] = [
    go('Change district…', '/connection'),
    go('My preferences', '/app/user/userpreference', 'CommandOrControl+,'),
    LINE,
    { label: 'Print…', accelerator: 'CommandOrControl+P', click: () => print(desktop) },
    LINE,
    go('Sign out', '/signout'),
    { role: IS_MAC ? 'close' : 'quit' },
  ];
  const view: Item[] = [
    { role: 'reload' },
    ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' as const }]),
    LINE,
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ];
  const places: Item[] = [
    {
      label: 'Find anything',
      // The page answers the keys themselves.
      accelerator: 'CommandOrControl+K',
      registerAccelerator: false,
      click: () => tellPage({ type: 'find' }),
    },
    go('Back', -1, IS_MAC ? 'Command+[' : 'Alt+Left'),
    go('Forward', 1, IS_MAC ? 'Command+]' : 'Alt+Right'),
    LINE,
    go('Map', '/app', 'CommandOrControl+1'),
    go('Treatment plans', '/app/treatmentplan/viewtreatmentplan', 'CommandOrControl+2'),
    go('Approvals', '/app/approvals', 'CommandOrControl+3'),
  ];
  const showLog = { label: 'Show log file', click: () => shell.showItemInFolder(desktop.log.path) };
  return [
    ...(IS_MAC ? [{ label: 'Dipper', submenu: [...macItems, { role: 'quit' as const }] }] : []),
    { label: '&File', submenu: file },
    { role: 'editMenu' },
    { label: '&View', submenu: view },
    { label: '&Go', submenu: places },
    ...(IS_MAC ? [{ role: 'windowMenu' as const }] : []),
    { role: 'help', label: '&Help', submenu: IS_MAC ? [showLog] : [showLog, LINE, about] },
  ];
}
