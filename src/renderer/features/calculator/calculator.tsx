import { Divider, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconArrowLeft, IconCalculator } from '@tabler/icons-react';
import { useState } from 'react';
import {
  type CalculationInput,
  calculationInput,
  calculatorApi,
} from '../../../contract/calculator';
import { MASTERS } from '../../../contract/masters';
import type { Plan } from '../../../contract/plans';
import { describeRates } from '../../../domain/stock/label';
import { localDate } from '../../../domain/time';
import { useApi } from '../../api/hooks';
import { useCan, useSettings } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { DayField } from '../../ui/form/calendar-fields';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { useRates } from '../../ui/form/rate-field';
import { Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Empty, Failure } from '../../ui/states';
import { PlaceField } from '../stock/stock-fields';
import classes from './calculator.module.css';
import { Results } from './results';
import { StripTest } from './strip-test';

type Values = { [Key in keyof CalculationInput]?: CalculationInput[Key] | null };

interface Props {
  acres: number | null;
  materialId: number | null;
  plan?: Plan;
}

/** What was typed, with the rest filled in from the material and the equipment that were chosen. */
function useInputs({ acres, materialId, plan }: Props) {
  const [{ TIME_ZONE }, can] = [useSettings(), useCan()];
  const [typed, setTyped] = useState<Values>({
    acres,
    materialId: plan?.materialId ?? materialId,
    rate: plan?.rate,
    equipmentId: plan?.equipmentId,
    ...(plan?.swathFeet && { swathFeet: plan.swathFeet }),
    day: plan?.scheduledAt ? localDate(plan.scheduledAt, TIME_ZONE) : null,
  });
  const rates = useRates(typed.materialId ?? null);
  const { get } = MASTERS.equipment;
  const id = can(get) && typed.equipmentId;
  const equipment = useApi(get, id ? { params: { id } } : null).current;
  const figure = (key: string) => (id && (equipment?.[key] as number | null)) || null;
  const values: Values = {
    swathFeet: figure('swathFeet'),
    tankGallons: figure('capacityGallons'),
    hopperPounds: figure('capacityPounds'),
    ...typed,
    unitId: typed.unitId ?? rates?.unitId,
  };
  return { values, rates, set: (changes: Values) => setTyped({ ...typed, ...changes }) };
}

export function Calculator(props: Props) {
  const { values, rates, set } = useInputs(props);
  const [settled] = useDebouncedValue(JSON.stringify(values), 200);
  const asked = calculationInput.safeParse(JSON.parse(settled));
  const isReady = asked.success && asked.data.unitId !== null;
  const { data, error } = useApi(calculatorApi.calculate, isReady ? { body: asked.data } : null);
  const field = <Key extends keyof Values>(key: Key) => ({
    value: values[key] ?? null,
    onChange: (value: Values[Key]) => set({ [key]: value }),
    error:
      (values[key] ?? null) !== null &&
      (asked.error?.issues.find(({ path }) => path[0] === key)?.message ?? error?.errors?.[key]),
  });
  const { plan } = props;
  const back = plan && (
    <ActionButton icon={IconArrowLeft} to={paths.plan(plan.id)}>
      Back to the plan
    </ActionButton>
  );
  return (
    <Page name={plan && `Materials for ${plan.name}`} title="Calculator" actions={back}>
      <div className={classes.layout}>
        <Scroll>
          <Pair>
            <OptionField
              label="Material"
              list="materials"
              {...field('materialId')}
              onChange={(materialId) => set({ materialId, unitId: null, rate: null })}
            />
            <NumberField label="Area" unit="ac" {...field('acres')} />
            <NumberField
              label="Rate an acre"
              withAsterisk
              description={rates && describeRates(rates)}
              {...field('rate')}
            />
            <OptionField label="Unit" withAsterisk list="units" {...field('unitId')} />
          </Pair>
          <Divider />
          <Pair>
            <OptionField label="Equipment" list="equipment" {...field('equipmentId')} />
            <NumberField
              label="Diluted to"
              unit="gal/ac"
              placeholder="Undiluted"
              {...field('mixGallonsPerAcre')}
            />
            <NumberField label="Speed" unit="mph" {...field('speedMph')} />
            <NumberField label="Swath" unit="ft" {...field('swathFeet')} />
            <NumberField label="Tank" unit="gal" {...field('tankGallons')} />
            <NumberField label="Hopper" unit="lb" {...field('hopperPounds')} />
            <PlaceField label="Stock at" placeholder="Every place" {...field('placeId')} />
            <DayField label="On the day" {...field('day')} />
          </Pair>
          <Divider />
          <StripTest />
        </Scroll>
        <Scroll>
          {error && <Failure>{error.detail}</Failure>}
          {!error && data && <Results result={data} />}
          {!isReady && (
            <Empty icon={IconCalculator} title="Enter a rate">
              Choose a material or a unit, and a rate. Each figure appears once it has what it
              needs.
            </Empty>
          )}
          {isReady && !error && (
            <Text size="xs" c="dimmed">
              Acres a minute = mph × swath in feet ÷ 495. Flow = rate × acres a minute. Cost is the
              average of the stock on hand.
            </Text>
          )}
        </Scroll>
      </div>
    </Page>
  );
}
