import { Button } from '@mantine/core';
import classes from '../map.module.css';
import type { MapTab } from '../registry';

interface Props {
  tabs: Pick<MapTab, 'id' | 'title' | 'icon' | 'layerId'>[];
  current: string | undefined;
  onChoose: (id: string) => void;
}

function Row({ label, tabs, current, onChoose }: Props & { label: string }) {
  if (tabs.length === 0) return null;
  return (
    <div className={classes.tabs} role="group" aria-label={label}>
      {tabs.map(({ id, title, icon: Icon }) => (
        <Button
          key={id}
          variant={id === current ? 'light' : 'subtle'}
          color={id === current ? 'teal' : 'gray'}
          fw={550}
          px={9}
          {...(!Icon && { h: 24, fz: 'xs', px: 6 })}
          aria-pressed={id === current}
          leftSection={Icon && <Icon size={16} stroke={1.8} />}
          onClick={() => onChoose(id)}
        >
          {title}
        </Button>
      ))}
    </div>
  );
}

/** Tabs that come and go with their layers have their own row, so that the others hold still. */
export const TabBar = ({ tabs, ...rest }: Props) => (
  <div className={classes.bar}>
    <Row label="Result panels" tabs={tabs.filter(({ layerId }) => layerId)} {...rest} />
    <Row label="Map panels" tabs={tabs.filter(({ layerId }) => !layerId)} {...rest} />
  </div>
);
