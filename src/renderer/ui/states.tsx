import { Alert, Button, Center, Skeleton, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { type Icon, IconAlertCircle, IconAlertTriangle } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Query } from '../api/hooks';
import { Message } from './use-messages';

interface EmptyProps {
  icon: Icon;
  title: string;
  /** What to do next. */
  children: ReactNode;
  action?: ReactNode;
  isPage?: boolean;
}

export function Empty({ icon: Symbol, title, children, action, isPage = false }: EmptyProps) {
  return (
    <Center h="100%" p="xl">
      <Stack align="center" gap={8} maw={360} ta="center">
        <ThemeIcon size={44} radius="xl" variant="light" color="gray">
          <Symbol size={22} stroke={1.6} />
        </ThemeIcon>
        <Title order={isPage ? 1 : 2}>
          <Message>{title}</Message>
        </Title>
        <Text c="dimmed" mb={6}>
          <Message>{children}</Message>
        </Text>
        {action}
      </Stack>
    </Center>
  );
}

/** Most answers come sooner than this, and a flash of grey would only distract. */
const LOADER_DELAY_MILLISECONDS = 300;

export function Waiting({ children }: { children?: string }) {
  const [isLate, setLate] = useState(false);
  useTimeout(() => setLate(true), LOADER_DELAY_MILLISECONDS, { autoInvoke: true });
  return (
    <Stack p="md" gap="sm" aria-busy>
      {isLate && children && <Text c="dimmed">{children}</Text>}
      {isLate && [45, 90, 70, 80].map((width) => <Skeleton key={width} h={16} w={`${width}%`} />)}
    </Stack>
  );
}

export function Failure({
  children,
  onRetry,
}: {
  children: ReactNode;
  onRetry?: (() => void) | undefined;
}) {
  return (
    <Alert color="red" icon={<IconAlertCircle size={18} />} p="xs" flex="none">
      <Message>{children}</Message>
      {onRetry && (
        <Button variant="default" display="block" mt="xs" onClick={onRetry}>
          Try again
        </Button>
      )}
    </Alert>
  );
}

export function Warnings({ items }: { items: readonly string[] }) {
  if (items.length === 0) return null;
  return (
    <Alert color="yellow" icon={<IconAlertTriangle size={18} />} p="xs" role="status" flex="none">
      <Stack gap={4}>
        {items.map((item) => (
          <Text key={item}>
            <Message>{item}</Message>
          </Text>
        ))}
      </Stack>
    </Alert>
  );
}

/** Shows a query's answer, a skeleton while it waits, or its error with a way to retry. */
export function Loaded<T>({
  query,
  children,
}: {
  query: Query<T>;
  children: (data: T) => ReactNode;
}) {
  const { current, error, refetch } = query;
  // A failed refresh leaves the screen, and any form on it, as it was.
  if (current !== undefined && error?.status !== 404) return children(current);
  if (!error) return <Waiting />;
  const mayPass = error.status === 0 || error.status >= 500;
  return (
    <Stack p="md">
      <Failure onRetry={mayPass ? refetch : undefined}>{error.detail}</Failure>
    </Stack>
  );
}
