import { useMemo, useState } from 'react';
import { efficacyApi, type EfficacyWindows } from '../../../contract/efficacy';
import type { Plan } from '../../../contract/plans';
import { boxAround, boxOf } from '../../../domain/geometry/box';
import type { Point, Position } from '../../../domain/geometry/types';
import { useApi } from '../../api/hooks';
import { shapes } from '../../map/layer';
import { Legend } from '../../map/legend';
import { COLOURS } from '../../map/paint';
import { TREATED_LEGEND, treatedLayer } from '../../map/treatment-map';
import { Scroll } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { EfficacyPanel } from './efficacy-panel';

const TREATED = { fill: COLOURS.sketch, line: COLOURS.white };
const CONTROL = { fill: COLOURS.white, line: COLOURS.routeHighlight };

const pointsOf = (sites: { position: Position }[]) =>
  sites.map(({ position }): { geometry: Point } => ({
    geometry: { type: 'Point', coordinates: position },
  }));

/** "Did it work?": its panel, and its traps for the map beside it. */
export function useEfficacy(plan: Plan, isOpen: boolean) {
  const [windows, setWindows] = useState<EfficacyWindows>({});
  const query = {
    daysBefore: windows.daysBefore?.toString(),
    daysAfter: windows.daysAfter?.toString(),
  };
  const answer = useApi(efficacyApi.get, isOpen ? { params: { id: plan.id }, query } : null);
  const { data } = answer;
  const drawn = useMemo(() => {
    const [treated, control] = [
      pointsOf(data?.treatedSites ?? []),
      pointsOf(data?.control ? [data.control] : []),
    ];
    return {
      focus: boxAround([plan, ...treated, ...control].map(({ geometry }) => boxOf(geometry))),
      layers: [
        treatedLayer(plan.geometry),
        shapes('treated-traps', treated, { ...TREATED, radius: 7 }),
        shapes('control-trap', control, { ...CONTROL, radius: 6, width: 3 }),
      ],
    };
  }, [plan, data]);
  return {
    ...drawn,
    legend: (
      <Legend
        items={[
          TREATED_LEGEND,
          { label: 'Treated trap', shape: 'dot', ...TREATED },
          { label: 'Control site', shape: 'dot', ...CONTROL },
        ]}
      />
    ),
    panel: isOpen && (
      <Scroll>
        {/* The earlier answer stays while the days are typed, or their field would lose its focus. */}
        <Loaded query={{ ...answer, current: data }}>
          {(efficacy) => <EfficacyPanel {...{ plan, efficacy, windows, setWindows }} />}
        </Loaded>
      </Scroll>
    ),
  };
}
