import { addSite, configure, named } from './records';

export const [CO2, GRAVID] = [1, 2];
export const FAN_STOPPED = 2;
export const [WNV, SLEV] = [1, 2];
export const [PCR, ELISA, RAMP] = [1, 4, 6];

/** A site, a lab user, and short ways to give it catches, pools and results. */
export async function openLab(district, siteFields = {}) {
  const [admin, lab] = [await district.as('admin'), await district.as('lab')];
  if ('vectorSurvCode' in siteFields) await configure(admin, { EXTERNAL_SURVEILLANCE: true });
  const site = await addSite(admin, siteFields);
  const pipiens = (await named(lab, '/species', 'Culex pipiens')).id;
  const tarsalis = (await named(lab, '/species', 'Culex tarsalis')).id;
  const count = ({ id, version }, counts) =>
    lab.put(`/trap-collections/${id}/counts`, { version, counts });
  const enter = (collectedOn, fields = {}) =>
    lab.post('/trap-collections', { siteId: site.id, trapTypeId: CO2, collectedOn, ...fields });
  async function setTests(id, ...tests) {
    const { version } = await lab.get(`/samples/${id}`);
    const usual = { pathogenId: WNV, testingMethodId: PCR, testedOn: '2026-07-01' };
    return lab.put(`/samples/${id}/tests`, {
      version,
      tests: tests.map((own) => ({ ...usual, ...own })),
    });
  }
  return {
    ...{ admin, lab, site, pipiens, tarsalis, count, enter, setTests },
    /** Females of Culex pipiens, or else lines of counts. */
    caught: async (day, mixed, fields?) =>
      count(
        await enter(day, fields),
        Array.isArray(mixed) ? mixed : [{ speciesId: pipiens, mixed }],
      ),
    async pool(collectedOn, result?, fields = {}) {
      const own = { siteId: site.id, collectedOn, speciesId: pipiens, size: 50, ...fields };
      const pool = await lab.post('/pools', own);
      return result ? setTests(pool.id, { result }) : pool;
    },
  };
}
