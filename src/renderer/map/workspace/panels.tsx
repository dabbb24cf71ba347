import { Button, CloseButton, Group, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useEffect, useMemo } from 'react';
import type { Geometry } from '../../../domain/geometry/types';
import { confirm } from '../../ui/dialogs';
import { UnsavedGuard } from '../../ui/form/unsaved-guard';
import { Footer, Scroll } from '../../ui/page';
import { useKeys } from '../../ui/use-keys';
import { useWords } from '../../ui/use-words';
import type { Layer } from '../layer';
import { highlight, routeHighlight } from '../paint';
import { roomyBox } from '../side-map';
import { useMapTool, useWorkspace } from './context';

export function PanelHeading({ title, onClose }: { title: string; onClose: () => void }) {
  return (
    <Group justify="space-between" px={20} pt={12} wrap="nowrap">
      <Title order={2}>{useWords()(title)}</Title>
      <CloseButton aria-label="Close the panel" onClick={onClose} />
    </Group>
  );
}

interface DetailsProps {
  name: string;
  badges?: ReactNode;
  geometry: Geometry;
  /** Drawn with the highlight. */
  layers?: Layer[];
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of a selected feature's details. It highlights the feature while it is open. */
export function DetailsPanel({
  name,
  badges,
  geometry,
  layers = [],
  actions,
  children,
}: DetailsProps) {
  const { arrive } = useWorkspace();
  const marked = useMemo(
    () => (geometry.type.endsWith('LineString') ? routeHighlight : highlight)('selected', geometry),
    [geometry],
  );
  useMapTool({ layers: [...marked, ...layers] });
  useEffect(() => arrive(roomyBox(geometry, 0.4)), [arrive, geometry]);
  return (
    <Scroll>
      <Stack gap={6}>
        <Title order={3} size="h2" style={{ overflowWrap: 'anywhere' }}>
          {name}
        </Title>
        {badges && <Group gap={6}>{badges}</Group>}
      </Stack>
      {actions && <Group gap={6}>{actions}</Group>}
      {children}
    </Scroll>
  );
}

interface ModeProps {
  title: string;
  /** Whether leaving now would lose work. */
  hasWork: boolean;
  /** Why the last attempt to go on failed. */
  complaint?: string | null;
  actions: ReactNode;
  children: ReactNode;
}

/** The frame of a create mode. Cancel, Esc and leaving the map all ask before work is lost. */
export function ModePanel({ title, hasWork, complaint, actions, children }: ModeProps) {
  const { endMode } = useWorkspace();
  const cancel = async () => {
    if (!hasWork || (await confirm({ message: 'Discard what you have drawn or selected?' })))
      endMode();
  };
  useKeys({ escape: () => void cancel() });
  return (
    <>
      <UnsavedGuard hasUnsaved={() => hasWork} />
      <PanelHeading title={title} onClose={() => void cancel()} />
      <Scroll>{children}</Scroll>
      <Footer>
        {complaint && (
          <Text c="var(--mantine-color-error)" role="alert">
            {complaint}
          </Text>
        )}
        <Group gap={8}>
          {actions}
          <Button variant="default" onClick={() => void cancel()}>
            Cancel
          </Button>
        </Group>
      </Footer>
    </>
  );
}
