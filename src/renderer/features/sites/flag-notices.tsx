import { Alert, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconFlag } from '@tabler/icons-react';
import type { Site } from '../../../contract/site-records';

/** What a technician must read before getting out of the truck. */
export function FlagNotices({ flags }: Pick<Site, 'flags'>) {
  return [true, false].map((isHazard) => {
    const own = flags.filter((flag) => flag.isHazard === isHazard);
    const [color, label, Icon] = isHazard
      ? ['red', 'Hazards', IconAlertTriangle]
      : ['gray', 'Reminders', IconFlag];
    return (
      own.length > 0 && (
        <Alert
          key={label}
          color={color}
          icon={<Icon size={18} />}
          p="xs"
          flex="none"
          role="note"
          aria-label={label}
        >
          <Stack gap={4}>
            {own.map(({ id, name, advice }) => (
              <Text key={id}>
                <b>{name}.</b> {advice}
              </Text>
            ))}
          </Stack>
        </Alert>
      )
    );
  });
}
