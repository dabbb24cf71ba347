import { Group, Image, UnstyledButton } from '@mantine/core';
import { API_ROOT } from '../../../contract/core/route';
import { type ServiceRequest, serviceRequestsApi } from '../../../contract/service-requests';
import { openDialog } from '../../ui/dialogs';
import { Section } from '../../ui/page';

export function Photos({ request: { id, photoIds } }: { request: ServiceRequest }) {
  if (photoIds.length === 0) return null;
  const path = API_ROOT + serviceRequestsApi.photo.path.replace(':id', String(id));
  return (
    <Section title="The resident's photos">
      <Group gap={6}>
        {photoIds.map((photoId, index) => {
          const picture = {
            src: path.replace(':photoId', String(photoId)),
            alt: `Photo ${index + 1}`,
          };
          const enlarged = () => <Image {...picture} mah="70dvh" fit="contain" />;
          return (
            <UnstyledButton key={photoId} onClick={() => openDialog(picture.alt, enlarged, 760)}>
              <Image {...picture} w={92} h={92} radius="sm" />
            </UnstyledButton>
          );
        })}
      </Group>
    </Section>
  );
}
