import { Paper, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { useNavigate } from 'react-router';
import {
  type ImportKind,
  importAccess,
  LIST_IMPORTS,
  RECORD_IMPORTS,
} from '../../../contract/imports';
import type { Settings } from '../../../contract/settings';
import { showsParcels } from '../../../domain/rules/parcels';
import { isOffered, useSession } from '../../api/session';
import { LinkTo } from '../../ui/link-to';
import { Page, Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { useWords } from '../../ui/use-words';

/** In the order in which a new district does best to bring them. */
const ADVICE: Record<string, string> = {
  zones: 'First, so that all else is placed in one.',
  sites: 'Points and lines, from a table or a GIS file.',
  blocks: 'The areas that are sprayed.',
  parcels: "A county's file. Next year's replaces it.",
  'no-spray': 'Hives, organic farms and residents who must not be sprayed.',
  materials: 'Your products, with the figures from their labels.',
  requests: 'Open and closed. Nobody is mailed.',
  collections: 'Counts by species, which give abundance.',
  pools: 'Test results, which give infection rates.',
  treatments: 'After their blocks and materials. No stock moves.',
};

export const isOfferedHere =
  ({ name }: ImportKind) =>
  (settings: Settings) =>
    name !== 'parcels' || showsParcels(settings);

export function ImportHub() {
  const [session, navigate, words] = [useSession(), useNavigate(), useWords()];
  const allowed = [...RECORD_IMPORTS, ...LIST_IMPORTS].filter((kind) =>
    isOffered(session, { access: importAccess(kind), enabled: isOfferedHere(kind) }),
  );
  const cards = Object.keys(ADVICE).flatMap((name) => allowed.filter((kind) => kind.name === name));
  const lists = allowed
    .filter((kind) => !cards.includes(kind))
    .map(({ name, title }) => ({ value: name, label: words(title) }));
  return (
    <Page title="Import data">
      <Scroll>
        <Stack maw={960} gap="lg">
          <Text c="dimmed">
            You see a preview before anything is saved, and importing the same file twice adds
            nothing.
          </Text>
          {allowed.length === 0 && <Text>Your access group may not add any of these records.</Text>}
          <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="sm">
            {cards.map(({ name, title }) => (
              <Paper key={name} withBorder p="sm">
                <LinkTo to={paths.importOf(name)}>{words(title)}</LinkTo>
                <Text c="dimmed">{ADVICE[name]}</Text>
              </Paper>
            ))}
          </SimpleGrid>
          {lists.length > 0 && (
            <Section title="Master lists">
              <Select
                maw={320}
                searchable
                aria-label="Master list to import"
                placeholder="Species, trap types, vehicles…"
                data={lists.toSorted((a, b) => a.label.localeCompare(b.label))}
                onChange={(name) => name && void navigate(paths.importOf(name))}
              />
            </Section>
          )}
        </Stack>
      </Scroll>
    </Page>
  );
}
