import { ActionIcon, Indicator, Popover, Stack, Title } from '@mantine/core';
import { useDisclosure, useWindowEvent } from '@mantine/hooks';
import { IconAlertTriangle } from '@tabler/icons-react';
import { AlertRows, useAlerts } from './alerts';

/** In the header for as long as anything needs attention. An alert cannot be dismissed. */
export function AlertsButton() {
  const alerts = useAlerts();
  const [isOpen, { toggle, close }] = useDisclosure();
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && close());
  if (alerts.length === 0) return null;
  return (
    <Popover
      opened={isOpen}
      onDismiss={close}
      position="bottom-end"
      width={420}
      shadow="md"
      trapFocus
      returnFocus
    >
      <Indicator label={alerts.length} color="red.9" size={15} offset={1} display="flex">
        <Popover.Target>
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={`Alerts, ${alerts.length}`}
            onClick={toggle}
          >
            <IconAlertTriangle size={18} stroke={1.7} />
          </ActionIcon>
        </Popover.Target>
      </Indicator>
      <Popover.Dropdown mah="min(560px, 80dvh)" style={{ overflow: 'auto' }}>
        <Stack gap="sm" onClick={close}>
          <Title order={2}>Needs attention</Title>
          <AlertRows alerts={alerts} />
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
