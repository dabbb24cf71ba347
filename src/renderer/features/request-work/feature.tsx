import { ActionIcon, Button, Checkbox, Group, Text, Textarea } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import { Navigate, useParams } from 'react-router';
import { homeInspectionsApi, responsesApi } from '../../../contract/request-work';
import { ADULTS_LABELS, REMEDY_LABELS } from '../../../domain/rules/home-inspections';
import type { Feature } from '../../shell/feature';
import { ChoiceField } from '../../ui/form/fields';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import type { FieldsProps } from '../operations/operation-form';
import { operationScreens } from '../operations/operation-screens';

const TICK = { type: 'checkbox' } as const;

const ResponseFields = ({ form: { field } }: FieldsProps<typeof responsesApi>) => (
  <>
    <OptionField label="Response" withAsterisk list="responseTypes" {...field('responseTypeId')} />
    <Checkbox label="Spoke to the resident" {...field('spokeToResident', TICK)} />
  </>
);

const NEW_FINDING = { breedingSourceId: null, found: 1, breeding: 0, remedy: 'emptied' as const };

function InspectionFields({
  form: { field, values, set },
}: FieldsProps<typeof homeInspectionsApi>) {
  const { findings } = values;
  return (
    <>
      <Section title="Standing water">
        {findings.length === 0 && <Text c="dimmed">None is recorded.</Text>}
        {findings.map((_, index) => (
          <Group
            key={index}
            gap="xs"
            mb="xs"
            wrap="nowrap"
            align="start"
            role="group"
            aria-label={`Source ${index + 1}`}
          >
            <OptionField
              label="Source"
              withAsterisk
              list="breedingSources"
              {...field(`findings.${index}.breedingSourceId`)}
            />
            <NumberField label="With water" w={96} {...field(`findings.${index}.found`)} />
            <NumberField label="With larvae" w={96} {...field(`findings.${index}.breeding`)} />
            <ChoiceField
              label="Done"
              labels={REMEDY_LABELS}
              {...field(`findings.${index}.remedy`)}
            />
            <ActionIcon
              variant="subtle"
              color="gray"
              mt={26}
              aria-label="Remove this source"
              onClick={() => set({ findings: findings.toSpliced(index, 1) })}
            >
              <IconX size={16} />
            </ActionIcon>
          </Group>
        ))}
        <Button
          variant="default"
          mt={4}
          leftSection={<IconPlus size={16} />}
          onClick={() => set({ findings: [...findings, NEW_FINDING] })}
        >
          Add a source
        </Button>
      </Section>
      <Pair>
        <ChoiceField
          label="Adult mosquitoes seen"
          withAsterisk
          labels={ADULTS_LABELS}
          {...field('adults')}
        />
      </Pair>
      <Group>
        <Checkbox label="Spoke to the resident" {...field('spokeToResident', TICK)} />
        <Checkbox label="Left a leaflet" {...field('leftLeaflet', TICK)} />
      </Group>
      <Textarea
        label="Advice for the resident"
        description="Printed on their report, with the usual advice for each source."
        autosize
        minRows={2}
        {...field('advice')}
      />
    </>
  );
}

/** One address serves both forms, told apart by its last part. */
function EitherForm() {
  const { siteId, activityId, requestId, form } = useParams();
  const { kind } = form?.startsWith('HYI') ? homeInspectionsApi : responsesApi;
  const to = paths.addOperation(kind, Number(siteId), Number(activityId), Number(requestId));
  return <Navigate to={to} replace />;
}

const reinspectionHint = 'It becomes the reinspection date of the request.';

export const requestWork: Feature = {
  screens: [
    ...operationScreens({ api: responsesApi, Fields: ResponseFields, reinspectionHint }),
    ...operationScreens({ api: homeInspectionsApi, Fields: InspectionFields, reinspectionHint }),
    {
      path: 'activity/addsrresponse/:siteId/:activityId/:requestId/:form',
      access: responsesApi.create.access,
      Component: EitherForm,
    },
  ],
};
