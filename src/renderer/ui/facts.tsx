import { Anchor, Group, Paper, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './page.module.css';
import { useWords } from './use-words';

/** Labels and values. A fact with no value is left out. */
export function Facts({ items }: { items: Record<string, ReactNode> }) {
  const words = useWords();
  const known = Object.entries(items).filter(([, value]) => Boolean(value) || value === 0);
  return (
    <dl className={classes.facts}>
      {known.map(([label, value]) => (
        <Fragment key={label}>
          <dt>{words(label)}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** A related record: its name, as a link if it has a page, and a figure or status beside it. */
export function RelatedRow({
  name,
  to,
  detail,
  children,
}: {
  name: string;
  to?: string;
  /** A second, quieter line. Empty parts are left out. */
  detail?: (string | null)[];
  children?: ReactNode;
}) {
  return (
    <div className={classes.row} data-detailed={detail !== undefined}>
      {to ? (
        <Anchor component={Link} to={to} truncate>
          {name}
        </Anchor>
      ) : (
        <Text truncate>{name}</Text>
      )}
      <Group gap={8} wrap="nowrap" flex="none" c="dimmed">
        {children}
      </Group>
      {detail && (
        <Text size="xs" c="dimmed" className={classes.detail}>
          {detail.filter(Boolean).join(' · ')}
        </Text>
      )}
    </div>
  );
}

/** Headline figures side by side, the last one the one that counts. */
export function Figures({ items }: { items: Record<string, string> }) {
  const words = useWords();
  return (
    <Paper withBorder p="xs" bg="var(--dipper-sunken)" flex="none">
      <Group grow gap="xs" align="start" wrap="nowrap" preventGrowOverflow={false}>
        {Object.entries(items).map(([label, value]) => (
          <div key={label} role="group" aria-label={label}>
            <Text size="xs" c="dimmed">
              {words(label)}
            </Text>
            <Text size="md" fw={600}>
              {value}
            </Text>
          </div>
        ))}
      </Group>
    </Paper>
  );
}
