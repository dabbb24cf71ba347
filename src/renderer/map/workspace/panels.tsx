import { ActionIcon, Button, CloseButton, Group, Stack, Text, Title, Tooltip } from '@mantine/core';
import { IconFocus2 } from '@tabler/icons-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import type { Geometry } from '../../../domain/geometry/types';
import { confirm } from '../../ui/confirm';
import { UnsavedGuard } from '../../ui/form/unsaved-guard';
import { Footer, Scroll } from '../../ui/page';
import { useKeys } from '../../ui/use-keys';
import { Message } from '../../ui/use-messages';
import { useWords } from '../../ui/use-words';
import type { Layer } from '../layer';
import { focusRing, highlight, routeHighlight } from '../paint';
import { roomyBox } from '../side-map';
import { useMapTool, useWorkspace } from './context';
import { DISCARD } from './use-control';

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
  const { fit } = useWorkspace();
  const marked = useMemo(() => {
    const mark = geometry.type.endsWith('LineString') ? routeHighlight : highlight;
    return [...mark('selected', geometry), ...focusRing(geometry)];
  }, [geometry]);
  useMapTool({ layers: [...marked, ...layers] });
  return (
    <Scroll>
      <Stack gap={6}>
        <Group gap={6} justify="space-between" align="start" wrap="nowrap">
          <Title order={3} size="h2" style={{ overflowWrap: 'anywhere' }}>
            {name}
          </Title>
          <Tooltip label="Zoom to it">
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label="Zoom to it"
              onClick={() => fit(roomyBox(geometry, 0.4))}
            >
              <IconFocus2 size={17} />
            </ActionIcon>
          </Tooltip>
        </Group>
        {badges && <Group gap={6}>{badges}</Group>}
      </Stack>
      {actions && <Group gap={6}>{actions}</Group>}
      {children}
    </Scroll>
  );
}

interface ModeProps {
  title: string;
  /** Whether leaving now would lose work. A tool leaves it out, and is closed rather than cancelled. */
  hasWork?: boolean;
  /** Why the last attempt to go on failed. */
  complaint?: string | null;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of a mode. Cancel, Esc and leaving the map all ask before work is lost. */
export function ModePanel({ title, hasWork, complaint, actions, children }: ModeProps) {
  const { endMode, noteWork } = useWorkspace();
  useEffect(() => {
    noteWork(hasWork === true);
    return () => noteWork(false);
  }, [noteWork, hasWork]);
  const cancel = async () => {
    if (!hasWork || (await confirm(DISCARD))) endMode();
  };
  useKeys({ escape: () => void cancel() });
  return (
    <>
      <UnsavedGuard hasUnsaved={() => hasWork === true} />
      <PanelHeading title={title} onClose={() => void cancel()} />
      <Scroll>{children}</Scroll>
      <Footer>
        {complaint && (
          <Text c="var(--mantine-color-error)" role="alert">
            <Message>{complaint}</Message>
          </Text>
        )}
        <Group gap={8}>
          {actions}
          <Button variant="default" onClick={() => void cancel()}>
            {hasWork === undefined ? 'Close' : 'Cancel'}
          </Button>
        </Group>
      </Footer>
    </>
  );
}
