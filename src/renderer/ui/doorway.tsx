import { Box, Center, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Logo } from './logo';
import { ThemeToggle } from './theme-toggle';

/** The frame of the screens that come before the console. */
export function Doorway({
  title,
  subtitle,
  width = 400,
  children,
}: {
  title: string;
  subtitle: string;
  width?: number;
  children: ReactNode;
}) {
  return (
    <Center component="main" mih="100%" p="md" bg="var(--dipper-sunken)">
      <title>{`${title} · Dipper`}</title>
      <Box pos="absolute" top={12} right={12}>
        <ThemeToggle />
      </Box>
      <Paper withBorder shadow="xs" radius={10} p={28} w={width} maw="100%">
        <Stack gap="lg">
          <Group gap="sm" wrap="nowrap">
            <Logo size={44} />
            <div>
              <Title order={1}>{title}</Title>
              <Text c="dimmed">{subtitle}</Text>
            </div>
          </Group>
          {children}
        </Stack>
      </Paper>
    </Center>
  );
}
