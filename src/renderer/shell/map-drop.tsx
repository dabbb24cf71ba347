import { Button, Center, Overlay, Paper, Stack, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useState } from 'react';
import { useMatch, useNavigate } from 'react-router';
import { nameSome } from '../../domain/text';
import { isOffered, useSession } from '../api/session';
import { handOver } from '../features/imports/dropped-files';
import { openDialog } from '../ui/dialogs';
import { paths } from '../ui/paths';
import { toastNotice } from '../ui/toasts';
import { useWords } from '../ui/use-words';
import { SCREENS } from './screens';

const GIS_FILE = /\.(zip|shp|kml|kmz|geojson|json|job)$/i;

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files') ?? false;

function DropTarget() {
  const [session, navigate, words] = [useSession(), useNavigate(), useWords()];
  const [isOver, setOver] = useState(false);
  const ways = SCREENS.filter((screen) => screen.imports && isOffered(session, screen));

  function offer(files: File[]) {
    const named = files.filter(({ name }) => GIS_FILE.test(name)).map(({ name }) => name);
    if (named.length === 0)
      return toastNotice('Drop a shapefile (zipped or loose), KML, KMZ, GeoJSON or job file.');
    if (ways.length === 0) return toastNotice('Your access group may not import files.');
    openDialog(`Import ${nameSome(named, 2)} as`, (close) => (
      <Stack gap={8}>
        {ways.map(({ path, imports = '' }) => (
          <Button
            key={path}
            variant="default"
            onClick={() => {
              close();
              handOver(files);
              void navigate(`/app/${path}`);
            }}
          >
            {words(imports)}
          </Button>
        ))}
        <Text c="dimmed">You see a preview before anything is imported.</Text>
      </Stack>
    ));
  }

  // A drop field on the screen, such as a panel's, has prevented the default and goes first.
  useWindowEvent('dragover', (event) => {
    if (!hasFiles(event)) return;
    setOver(!event.defaultPrevented);
    event.preventDefault();
  });
  useWindowEvent('dragleave', ({ relatedTarget }) => relatedTarget ?? setOver(false));
  useWindowEvent('drop', (event) => {
    setOver(false);
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    offer([...(event.dataTransfer?.files ?? [])]);
  });
  if (!isOver) return null;
  return (
    <Overlay fixed backgroundOpacity={0.25} style={{ pointerEvents: 'none' }}>
      <Center h="100%">
        <Paper p="lg" shadow="md" fw={600} fz="lg">
          Drop a GIS file to import it
        </Paper>
      </Center>
    </Overlay>
  );
}

/** Takes a file that is dropped on the map screen to one of the import screens. */
export function MapDrop() {
  return useMatch(paths.map) && <DropTarget />;
}
