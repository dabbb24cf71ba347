import { Checkbox, Paper, Stack, Text } from '@mantine/core';
import type { Block } from '../../../contract/blocks';
import { toggled } from '../../../domain/arrays';
import { Section } from '../../ui/page';
import { associatedSites } from './block-facts';

const MOST_LISTED = 500;

type Props = Pick<Block, 'sitesInside' | 'omittedSiteIds'> & {
  onChange: (omittedSiteIds: number[]) => void;
};

export function AssociatedSites({ onChange, ...block }: Props) {
  const { sitesInside, omittedSiteIds } = block;
  if (sitesInside.length === 0)
    return (
      <Section title="Associated sites" empty="No point site lies inside this block.">
        {[]}
      </Section>
    );
  return (
    <Section
      title={`Associated sites: ${associatedSites(block).length} of ${sitesInside.length} inside`}
    >
      <Paper withBorder p="xs" mah={170} style={{ overflow: 'auto' }}>
        <Stack gap={8}>
          {sitesInside.slice(0, MOST_LISTED).map(({ id, name }) => (
            <Checkbox
              key={id}
              size="xs"
              label={name}
              checked={!omittedSiteIds.includes(id)}
              onChange={() => onChange(toggled(omittedSiteIds, id))}
            />
          ))}
          {sitesInside.length > MOST_LISTED && (
            <Text c="dimmed">Only the first {MOST_LISTED} are listed.</Text>
          )}
        </Stack>
      </Paper>
    </Section>
  );
}
