import { Alert, Text } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  icon: Icon;
  color?: string;
  /** Without this it stays for as long as its cause does. */
  onDismiss?: () => void;
  children: ReactNode;
}

/** A strip across the top of every screen. */
export function Banner({ label, icon: Symbol, color, onDismiss, children }: Props) {
  return (
    <Alert
      color={color}
      icon={<Symbol size={17} />}
      radius={0}
      px={20}
      py={7}
      flex="none"
      role="region"
      aria-label={label}
      withCloseButton={onDismiss !== undefined}
      closeButtonLabel={`Dismiss the ${label.toLowerCase()}`}
      onClose={onDismiss}
    >
      <Text lineClamp={4}>{children}</Text>
    </Alert>
  );
}
