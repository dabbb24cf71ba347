import { IconCalculator } from '@tabler/icons-react';
import { useParams } from 'react-router';
import { calculatorApi } from '../../../contract/calculator';
import { plansApi } from '../../../contract/plans';
import { NotFound } from '../../shell/dead-ends';
import type { Feature } from '../../shell/feature';
import { idsIn, paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { Calculator } from './calculator';

/** The router knows nothing of matrix parameters, so the whole segment is read here. */
function CalculatorScreen() {
  const { segment = 'calculator' } = useParams();
  const [name, ...pairs] = segment.split(';');
  if (name !== 'calculator') return <NotFound />;
  const given = new URLSearchParams(pairs.join('&'));
  const area = Number(given.get('areaTreated'));
  const [[planId], [materialId = null]] = [idsIn(given.get('plan')), idsIn(given.get('material'))];
  const start = { acres: area > 0 && Number.isFinite(area) ? area : null, materialId };
  return planId ? (
    <WithRecord key={segment} route={plansApi.get} id={planId}>
      {(plan) => <Calculator {...start} plan={plan} />}
    </WithRecord>
  ) : (
    <Calculator key={segment} {...start} />
  );
}

const { access } = calculatorApi.calculate;

export const calculator: Feature = {
  screens: [{ path: 'activity/:segment', access, Component: CalculatorScreen }],
  menu: [
    {
      label: 'Calculator',
      icon: IconCalculator,
      to: paths.calculator(),
      section: 'Treatment',
      access,
    },
  ],
};
