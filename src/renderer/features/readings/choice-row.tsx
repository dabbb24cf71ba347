import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from '../../ui/page.module.css';

/** A row beside a map, whose name selects its feature there. */
export const ChoiceRow = (props: { name: string; onClick: () => void; children: ReactNode }) => (
  <div className={classes.row}>
    <Anchor component="button" type="button" truncate onClick={props.onClick}>
      {props.name}
    </Anchor>
    <Text c="dimmed" flex="none">
      {props.children}
    </Text>
  </div>
);
