import { Button, FileButton, Group, Paper, Text } from '@mantine/core';
import { IconFileUpload } from '@tabler/icons-react';
import { useRef, useState } from 'react';

export function FileDrop({
  fileName,
  hint = 'Shapefile (zipped or loose), KML, KMZ, GeoJSON or job file',
  onFiles,
}: {
  fileName?: string | undefined;
  hint?: string | undefined;
  onFiles: (files: File[]) => void;
}) {
  const [isOver, setOver] = useState(false);
  const reset = useRef<() => void>(null);
  const take = (files: File[]) => {
    if (files.length > 0) onFiles(files);
    // The same file can then be chosen again, after it has been mended.
    reset.current?.();
  };
  return (
    <Paper
      withBorder
      p="md"
      bg={isOver ? 'var(--mantine-primary-color-light)' : 'var(--dipper-sunken)'}
      style={{ borderStyle: 'dashed' }}
      onDragLeave={() => setOver(false)}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        take([...event.dataTransfer.files]);
      }}
    >
      <Group wrap="nowrap" gap="sm">
        <IconFileUpload size={28} stroke={1.4} style={{ flex: 'none' }} />
        <div style={{ flex: 1, minWidth: 0 }}>
          <Text fw={600} truncate>
            {fileName ?? 'Drop a file here'}
          </Text>
          <Text size="xs" c="dimmed">
            {hint}
          </Text>
        </div>
        <FileButton multiple resetRef={reset} onChange={take}>
          {(props) => (
            <Button variant="default" flex="none" {...props}>
              Choose file
            </Button>
          )}
        </FileButton>
      </Group>
    </Paper>
  );
}
