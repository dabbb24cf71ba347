import { Anchor, Group, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useCurrentList } from './current-list';
import classes from './page.module.css';
import { HeldBackContext, ReportUnsavedContext } from './unsaved';
import { Message } from './use-messages';
import { useWords } from './use-words';

interface PageProps {
  /** Dipper's own words, or else the record's `name`, which is shown just as it was typed. */
  title?: string;
  name?: string | undefined;
  /** The list that this record belongs to. */
  parent?: { label: string; to: string };
  badges?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** Every screen leads with its name, its status and what can be done next. */
export function Page({ title = '', name, parent, badges, actions, children }: PageProps) {
  const words = useWords();
  const heading = name ?? words(title);
  const [isDirty, setDirty] = useState(false);
  useCurrentList(parent?.to);
  return (
    <div className={classes.page}>
      <title>{`${heading} · Dipper`}</title>
      <div className={classes.heading}>
        <div style={{ minWidth: 0 }}>
          {parent && (
            <Anchor component={Link} to={parent.to} size="xs" c="dimmed">
              {words(parent.label)}
            </Anchor>
          )}
          <Group gap={10} wrap="nowrap">
            <Title order={1} lineClamp={1}>
              {heading}
            </Title>
            {badges}
          </Group>
        </div>
        <HeldBackContext value={isDirty}>
          <Group gap={8}>{actions}</Group>
        </HeldBackContext>
      </div>
      <ReportUnsavedContext value={setDirty}>{children}</ReportUnsavedContext>
    </div>
  );
}

/** A form or facts on the left, and their map on the right. */
export function Split({ map, children }: { map: ReactNode; children: ReactNode }) {
  return (
    <div className={classes.split}>
      <div className={classes.side}>{children}</div>
      {map}
    </div>
  );
}

/** The part of a column that scrolls. It can take focus, so that a keyboard can scroll it. */
export function Scroll({ children }: { children: ReactNode }) {
  return (
    <div className={classes.scroll} tabIndex={0}>
      {children}
    </div>
  );
}

/** A form that has no map keeps to a width that is easy to read. */
export function Narrow({ children }: { children: ReactNode }) {
  return <div className={`${classes.column} ${classes.narrow}`}>{children}</div>;
}

export const Footer = ({ children }: { children: ReactNode }) => (
  <div className={classes.footer}>{children}</div>
);

export function Section({
  title,
  empty,
  children,
}: {
  title: string;
  empty?: string;
  children: ReactNode;
}) {
  const words = useWords();
  const isEmpty = Array.isArray(children) && children.length === 0;
  if (isEmpty && !empty) return null;
  return (
    <section>
      <Title order={2} size="h3" mb={4}>
        {words(title)}
      </Title>
      {isEmpty ? (
        <Text c="dimmed">
          <Message>{empty}</Message>
        </Text>
      ) : (
        children
      )}
    </section>
  );
}
