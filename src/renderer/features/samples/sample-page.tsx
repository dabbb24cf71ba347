import { Group, Text } from '@mantine/core';
import { IconFlask } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { type Sample, samplesApi } from '../../../contract/samples';
import { bloodList } from '../../../contract/sentinels';
import { whyNotDeleteSample } from '../../../domain/rules/samples';
import { useApi } from '../../api/hooks';
import { highlight } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { usePoint } from '../../map/use-point';
import { ActionButton } from '../../ui/action-button';
import { Facts, RelatedRow } from '../../ui/facts';
import { History } from '../../ui/history';
import { LinkTo } from '../../ui/link-to';
import { Page, Scroll, Section, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { DeleteButton } from '../../ui/record-buttons';
import { RecordTabs } from '../../ui/record-tabs';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';
import { ResponseBadge } from '../positives/response-facts';
import { openTests } from './sample-dialogs';
import { Dispatch, SampleBadge } from './sample-parts';

function Findings({ sample, facts }: { sample: Sample; facts: Record<string, ReactNode> }) {
  const { day } = useDates();
  return (
    <Scroll>
      <Facts
        items={{
          Species: sample.species,
          ...facts,
          Site: sample.siteId && <LinkTo to={paths.site(sample.siteId)}>{sample.site}</LinkTo>,
          Zone: sample.zone,
          Collected: day(sample.collectedOn),
          Sent: sample.sentOn && `${day(sample.sentOn)}, to ${sample.testingLab}`,
          Notes: sample.notes,
        }}
      />
      <Section title="Tests" empty="No result has been entered.">
        {sample.tests.map(
          ({ pathogen, testingMethod, testedOn, value, result, isFinal }, index) => (
            <RelatedRow
              key={index}
              name={`${pathogen}, ${testingMethod}${value === null ? '' : ` (${value})`}`}
            >
              {isFinal && sample.tests.length > 1 && <Text size="xs">Final</Text>}
              {day(testedOn)}
              <SampleBadge status={result} />
            </RelatedRow>
          ),
        )}
      </Section>
      <Section title="Responses">
        {sample.responses.map(({ id, pathogen, status }) => (
          <RelatedRow key={id} name={`Response to ${pathogen}`} to={paths.positive(id)}>
            <ResponseBadge status={status} />
          </RelatedRow>
        ))}
      </Section>
      <Group gap={6}>
        <Dispatch samples={[sample]} />
      </Group>
    </Scroll>
  );
}

interface Props {
  sample: Sample;
  noun: string;
  parent: { label: string; to: string };
  facts?: Record<string, ReactNode>;
  /** The form of its own kind, and a map if that form has one. */
  details?: ReactNode;
  map?: ReactNode;
}

export function SamplePage({ sample, noun, parent, facts = {}, details, map }: Props) {
  const [navigate, point] = [useNavigate(), usePoint(sample.position ?? [0, 0])];
  return (
    <Page
      name={`${noun} ${sample.name}`}
      parent={parent}
      badges={<SampleBadge status={sample.status} />}
      actions={
        <>
          <ActionButton
            primary
            needs={samplesApi.setTests}
            icon={IconFlask}
            onClick={() => openTests(sample)}
          >
            Enter results
          </ActionButton>
          <DeleteButton
            records={[sample]}
            route={samplesApi.remove}
            blocker={whyNotDeleteSample(sample)}
            onDone={() => void navigate(parent.to, { replace: true })}
          />
        </>
      }
    >
      <Split
        map={
          map ??
          (sample.position ? (
            <SideMap focus={point} layers={highlight('sample', point)} />
          ) : (
            <SideMap focus={null} />
          ))
        }
      >
        <RecordTabs
          tabs={[
            { label: 'Lab', content: <Findings sample={sample} facts={facts} /> },
            ...(details ? [{ label: 'Details', content: details }] : []),
            { label: 'History', content: <History route={samplesApi.history} id={sample.id} /> },
          ]}
        />
      </Split>
    </Page>
  );
}

const OWN_SCREENS = { mosquito: paths.pool, carcass: paths.deadBird };

/** Any sample by its id. Pools and birds have screens of their own. */
export const SampleScreen = () => (
  <WithRecord route={samplesApi.get}>
    {(sample) =>
      sample.source === 'sentinel' ? (
        <BloodPage sample={sample} />
      ) : (
        <Navigate replace to={OWN_SCREENS[sample.source](sample.id)} />
      )
    }
  </WithRecord>
);

function BloodPage({ sample }: { sample: Sample }) {
  const [own] = useApi(bloodList.page, { query: { ids: String(sample.id) } }).current?.items ?? [];
  return (
    <SamplePage
      sample={sample}
      noun="Sentinel sample"
      parent={{ label: 'Sentinel samples', to: paths.sentinelSamples }}
      facts={
        own && { Flock: <LinkTo to={paths.flock(own.flockId)}>{own.flock}</LinkTo>, Band: own.band }
      }
    />
  );
}
