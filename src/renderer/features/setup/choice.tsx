import { Group, Paper, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  icon: Icon;
  title: string;
  mark?: ReactNode;
  action: ReactNode;
  children: string;
}

/** One of the ways to begin. */
export function Choice({ icon: Symbol, title, mark, action, children }: Props) {
  return (
    <Paper withBorder p="md">
      <Stack gap={8} h="100%">
        <Group gap="sm" wrap="nowrap">
          <ThemeIcon variant="light" size={36}>
            <Symbol size={20} stroke={1.7} />
          </ThemeIcon>
          <Title order={2} flex={1}>
            {title}
          </Title>
          {mark}
        </Group>
        <Text c="dimmed" flex={1} mb={6} style={{ overflowWrap: 'anywhere' }}>
          {children}
        </Text>
        {action}
      </Stack>
    </Paper>
  );
}
