import { Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useEffect, useState } from 'react';
import { useDispatch } from 'react-redux';
import { Navigate, Outlet, useMatch, useNavigate } from 'react-router';
import type { SavedFile } from '../../../contract/desktop';
import { requestNumber } from '../../../domain/rules/service-requests';
import { nameSome } from '../../../domain/text';
import { gatherChanges } from '../../api/change-feed';
import { useDesktopEvents, useDesktopStatus } from '../../api/desktop';
import { fileEvents } from '../../api/download';
import { refreshLayers } from '../../api/layer-cache';
import { paths } from '../../ui/paths';
import { toastCentred, toastNotice, toastSuccess } from '../../ui/toasts';
import { ShowInFolder } from './show-in-folder';

const SAVED_MILLISECONDS = 10_000;

function announceSaved(event: Event): void {
  const { fileName, path } = (event as CustomEvent<SavedFile>).detail;
  const message = (
    <Text>
      Saved {fileName}&ensp;
      <ShowInFolder path={path} />
    </Text>
  );
  notifications.show({ message, color: 'teal', role: 'status', autoClose: SAVED_MILLISECONDS });
}

function announceRecorded(fileNames: string[], outdated: string[]): void {
  toastSuccess(`Recorded ${nameSome(fileNames)}`, { stays: true });
  if (outdated.length === 0) return;
  toastCentred(
    'Do not fly this draft',
    `The blocks or exclusions of ${nameSome(outdated)} had changed on the server. Export again, and replace the pilot's copy.`,
  );
}

/** Around every screen of the desktop console: acts on what its main process has to say. */
export function DesktopRoot() {
  const [dispatch, navigate, status] = [useDispatch(), useNavigate(), useDesktopStatus()];
  const [gather] = useState(() => gatherChanges(dispatch));
  useDesktopEvents((event) => {
    if (event.type === 'changes') gather(event.entities);
    else if (event.type === 'layers') refreshLayers();
    else if (event.type === 'draftsRecorded') announceRecorded(event.fileNames, event.outdated);
    else if (event.type === 'requestsSent')
      toastSuccess(
        `Sent from this computer: ${nameSome(event.ids.map((id) => requestNumber({ id })))}`,
        { stays: true },
      );
    else if (event.type === 'notice') toastNotice(`${event.title}: ${event.body}`);
    else if (event.type === 'navigate')
      void (typeof event.to === 'string' ? navigate(event.to) : navigate(event.to));
  });
  useEffect(() => {
    fileEvents.addEventListener('saved', announceSaved);
    return () => fileEvents.removeEventListener('saved', announceSaved);
  }, []);
  const isChoosing = useMatch(paths.connection) !== null;
  return status?.connection || isChoosing ? <Outlet /> : <Navigate to={paths.connection} replace />;
}
