import { Button, Group, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useMemo, useState } from 'react';
import { useNavigate } from 'react-router';
import {
  type MissionFileInput,
  type MissionPreview,
  missionsApi,
} from '../../../contract/missions';
import { type Plan, plansApi } from '../../../contract/plans';
import { boxAround, boxOf } from '../../../domain/geometry/box';
import { type MissionSource, SOURCE_LABELS } from '../../../domain/missions/choices';
import { COVERAGE_LOOKS } from '../../../domain/missions/looks';
import { logFacts } from '../../../domain/missions/wording';
import { useSend } from '../../api/hooks';
import { shapes } from '../../map/layer';
import { Legend } from '../../map/legend';
import { faded } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { TREATED_LEGEND, treatedLayer } from '../../map/treatment-map';
import { Facts } from '../../ui/facts';
import { ChoiceField } from '../../ui/form/fields';
import { NumberField } from '../../ui/form/number-field';
import { Pair } from '../../ui/form/pair';
import { useLongWork } from '../../ui/long-work';
import { Footer, Page, Scroll, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Failure, Waiting, Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useAttempt } from '../../ui/use-attempt';
import { useDates } from '../../ui/use-dates';
import { usePreview } from '../../ui/use-preview';
import { WithRecord } from '../../ui/with-record';
import { FileDrop } from '../../ui/file-drop';
import { packFiles } from '../imports/pack-files';
import { Presets } from './presets';
import { ReadingFields } from './reading-fields';
import { SPRAY_LOOKS } from './track-layers';

const [ON, OFF, DRIFT] = [
  SPRAY_LOOKS.on.colour,
  SPRAY_LOOKS.off.colour,
  COVERAGE_LOOKS.drift.colour,
];

function PreviewMap({ plan, preview }: { plan: Plan; preview: MissionPreview | undefined }) {
  const { layers, focus } = useMemo(() => {
    const drawn = preview ? [preview.sprayOn, preview.sprayOff, preview.drift] : [];
    return {
      focus: boxAround(
        [plan.geometry, ...drawn].map(boxOf).filter(([west]) => Number.isFinite(west)),
      ),
      layers: [
        treatedLayer(plan.geometry),
        shapes('preview-drift', preview?.drift ?? [], { fill: faded(DRIFT, 0.35), line: DRIFT }),
        shapes('preview-off', preview?.sprayOff ?? [], { line: OFF, dashed: true }),
        shapes('preview-on', preview?.sprayOn ?? [], { line: ON, width: 2.5 }),
      ],
    };
  }, [plan.geometry, preview]);
  return (
    <SideMap layers={layers} focus={focus}>
      <Legend
        items={[
          TREATED_LEGEND,
          { label: 'Spray ON', shape: 'line', line: ON },
          { label: 'Spray OFF or unknown', shape: 'line', line: OFF, dashed: true },
          { label: 'Drift', shape: 'area', fill: DRIFT, line: DRIFT },
        ]}
      />
    </SideMap>
  );
}

const usualSource = ({ method }: Plan): MissionSource =>
  method === 'aircraft' || method === 'drone' ? method : 'truck';

function AddFile({ plan }: { plan: Plan }) {
  const [send, navigate, { dateTime }, work] = [
    useSend(),
    useNavigate(),
    useDates(),
    useLongWork(),
  ];
  const [input, setInput] = useState<MissionFileInput>({
    uploadId: 0,
    source: usualSource(plan),
    swathFeet: null,
    choices: {},
  });
  const [[fileName, setFileName], { attempt, isBusy, fault }] = [useState<string>(), useAttempt()];
  const [settled] = useDebouncedValue(input, 200);
  const {
    preview,
    isCurrent,
    fault: unread,
  } = usePreview(settled.uploadId ? settled : null, (body, options) =>
    send(missionsApi.preview, { params: plan, body }, options),
  );
  const set = (changes: Partial<MissionFileInput>) =>
    setInput((before) => ({ ...before, ...changes }));

  async function choose(files: File[]) {
    const file = await packFiles(files);
    const { id } = await work.run((options) =>
      send(missionsApi.upload, { query: { name: file.name }, body: file }, options),
    );
    setFileName(file.name);
    set({ uploadId: id, choices: {}, ...(/drift/i.test(file.name) && { source: 'drift' }) });
  }
  async function add() {
    const { name } = await work.run((options) =>
      send(missionsApi.add, { params: plan, body: input }, options),
    );
    toastSuccess(`${name} is added`);
    await navigate(paths.asApplied(plan.id), { replace: true });
  }
  const choices = preview?.choices && {
    ...preview.choices,
    ...input.choices,
    mapping: { ...input.choices.mapping, ...preview.choices.mapping },
  };
  const isReady = isCurrent && settled === input && preview?.refusal === null;
  return (
    <Page title="Add mission file" parent={{ label: plan.name, to: paths.asApplied(plan.id) }}>
      <Split map={<PreviewMap plan={plan} preview={preview} />}>
        <Scroll>
          <FileDrop
            fileName={fileName}
            hint="CSV, Excel, shapefile, GeoJSON, GPX or KML"
            onFiles={(files) => void attempt(() => choose(files))}
          />
          <Pair>
            <ChoiceField
              label="Kind of file"
              labels={SOURCE_LABELS}
              value={input.source}
              onChange={(source) => source && set({ source })}
            />
            {input.source !== 'drift' && (
              <NumberField
                label="Swath"
                unit="ft"
                placeholder={String(preview?.swathFeet ?? plan.swathFeet ?? '')}
                value={input.swathFeet}
                onChange={(swathFeet) => set({ swathFeet })}
              />
            )}
          </Pair>
          {unread && <Failure>{unread}</Failure>}
          {input.uploadId > 0 && !preview && !unread && <Waiting />}
          {preview?.log && preview.log.points > 0 && (
            <Facts items={logFacts({ ...preview.log, swathFeet: preview.swathFeet }, dateTime)} />
          )}
          <Warnings items={preview?.notes ?? []} />
          {preview && choices && (
            <>
              <Presets choices={choices} onChoose={(saved) => set({ choices: saved })} />
              <ReadingFields
                preview={preview}
                choices={choices}
                set={(changes) => set({ choices: { ...input.choices, ...changes } })}
              />
            </>
          )}
        </Scroll>
        <Footer>
          {fault && <Failure>{fault}</Failure>}
          {work.progress}
          <Group gap="md" wrap="nowrap">
            <Button
              flex="none"
              disabled={!isReady}
              loading={isBusy}
              onClick={() => void attempt(add)}
            >
              Add to the plan
            </Button>
            <Text c={preview?.refusal ? 'var(--mantine-color-error)' : 'dimmed'} role="status">
              {preview
                ? preview.refusal
                : 'Nothing is saved until you have seen how the file reads.'}
            </Text>
          </Group>
        </Footer>
      </Split>
    </Page>
  );
}

export const AddFileScreen = () => (
  <WithRecord route={plansApi.get}>{(plan) => <AddFile plan={plan} />}</WithRecord>
);
