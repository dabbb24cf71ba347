import { Badge, SimpleGrid, Text } from '@mantine/core';
import { FORM_SOURCE_LABELS, formsApi } from '../../../contract/forms';
import { count } from '../../../domain/text';
import { useApi } from '../../api/hooks';
import { RelatedRow } from '../../ui/facts';
import { Page, Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Loaded } from '../../ui/states';
import { useWords } from '../../ui/use-words';

export function FormOwners() {
  const words = useWords();
  return (
    <Page title="Questions">
      <Loaded query={useApi(formsApi.owners, {})}>
        {(owners) => (
          <Scroll>
            <Text c="dimmed">
              {words(
                'Your own questions are asked on the form of a site, a service request or a master record. Choose where.',
              )}
            </Text>
            <SimpleGrid cols={{ base: 2, lg: 4 }} spacing="xl">
              {Object.entries(FORM_SOURCE_LABELS).map(([source, title]) => (
                <Section key={source} title={title}>
                  {owners
                    .filter((item) => item.source === source)
                    .sort((a, b) => a.name.localeCompare(b.name))
                    .map((item) => (
                      <RelatedRow
                        key={item.owner}
                        name={source === 'masterLists' ? words(item.name) : item.name}
                        to={paths.form(item)}
                      >
                        {item.count > 0 && <Badge>{count(item.count, 'question')}</Badge>}
                      </RelatedRow>
                    ))}
                </Section>
              ))}
            </SimpleGrid>
          </Scroll>
        )}
      </Loaded>
    </Page>
  );
}
