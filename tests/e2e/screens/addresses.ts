import { OPERATIONS } from '../../../src/domain/rules/operations';

/** The list whose first record a screen opens, by the part of its path before `/:id`. */
const LISTS = {
  'sr/editservicerequest': '/service-requests?stages=open',
  'workflow/viewworkflow': '/workflows',
  activitycard: '/activities?statuses=pending',
  'activitycard/siteoperations': '/sites',
  'operation/view': '/operations',
  'surveillance/larvalhistory': '/sites',
  'gambusiafish/viewgambusiafish': '/fish-requests',
  wastetires: '/tire-collections',
  'site/editsite': '/sites',
  'surveillance/viewpip': '/inspection-plans',
  'surveillance/editpip': '/inspection-plans',
  'activity/listpropertyaccess': '/inspection-parcels',
  'contact/editcontact': '/contacts',
  'master/editkmllayer': '/overlays',
  'treatmentplan/editrequest': '/treatment-plan-requests',
  'treatmentplan/edittreatmentplan': '/treatment-plans?statuses=scheduled',
  'treatmentplan/asapplied': '/treatment-plans?statuses=partlyTreated',
  'treatmentplan/addmissionfile': '/treatment-plans?statuses=scheduled',
  'treatmentplan/emergencies': '/health-emergencies',
  'treatmentplan/viewexport': '/exports',
  nospray: '/no-spray-entries',
  'surveillance/editadulttrap': '/trap-collections',
  'surveillance/sample': '/pools',
  'surveillance/editpooltests': '/pools',
  'surveillance/editsentinels': '/sentinel-flocks',
  'surveillance/editdeadbird': '/dead-birds',
  'surveillance/positives': '/positive-responses',
  'inventory/ledger': '/stock-movements',
  'inventory/stockcard': '/inventory-items',
  inventoryreconciliation: '/inventory-reconciliations',
  'fleet/maintenance': '/maintenance-jobs',
  'fleet/calibrations': '/calibrations',
  billing: '/receivables',
  invoice: '/invoices',
  'user/edituser': '/users',
  'accessgroup/editaccessgroup': '/access-groups',
};

/** Starts the user's day, and adds the two kinds of operation that the demo lacks. */
async function startWork(api, serviceRequestId) {
  await api.post('/activities', { actionTypeId: 1 });
  const findings = [{ breedingSourceId: 5, found: 4, breeding: 3, remedy: 'removed' }];
  await api.post('/home-inspections', { serviceRequestId, adults: 'few', findings });
  const letter = await api.get(`/abatement-notices/start?serviceRequestId=${serviceRequestId}`);
  await api.post('/abatement-notices', {
    serviceRequestId,
    noticeKind: letter.next,
    noticeTemplateId: letter.templates[0].id,
    complyBy: letter.templates[0].complyBy,
    recipient: 'The occupant',
    mailingAddress: '12 Mill St, Port Ibis',
    findings: 'A green pool, with larvae.',
  });
  await api.post('/users/3/password-links');
}

/** Gives, for a declared path, the addresses on the demo at which to look at it. */
export async function addressBook(api) {
  const first = async (list) => (await api.get(list)).items[0];
  const idIn = async (list) => (await first(list)).id;
  const [request, block, route, plan, parcel, trap] = [
    await idIn(LISTS['sr/editservicerequest']),
    await idIn('/blocks?planned=true'),
    await idIn('/routes'),
    await idIn(LISTS['treatmentplan/edittreatmentplan']),
    await first('/inspection-parcels'),
    await first('/trap-collections'),
  ];
  await startWork(api, request);
  const site = (await first('/treatments?sort=startedAt&order=desc')).siteId ?? trap.siteId;

  const special = {
    'activity/:segment': ['activity/calculator;areaTreated=40'],
    'activity/addsrresponse/:siteId/:activityId/:requestId/:form': [
      `activity/addsrresponse/0/0/${request}/HYI Form`,
    ],
    'activity/addpropertyaccess/:planId/:parcelId/:requestId/:activityId': [
      `activity/addpropertyaccess/${parcel.planId}/${parcel.id}/0/0`,
    ],
    'activitycard/siteoperations/:id/SR': [`activitycard/siteoperations/${request}/SR`],
    'activitycard/siteoperations/:id/Site': [`activitycard/siteoperations/${site}/Site`],
    'master/questions/:form': ['master/questions/requestTypes-1'],
    'printmap/treatmentplan': [`printmap/treatmentplan?ids=${plan}`],
    'settings/systemsettings': ['settings/systemsettings', 'settings/systemsettings?tab=Mail'],
    'site/addsite/:lng/:lat': ['site/addsite/-81.4/26.4'],
    'site/editsite/:id/:tab?': [trap.siteId, block, `${block}/5`, route].map(
      (rest) => `site/editsite/${rest}`,
    ),
    'site/viewsite': [1, 2, 3, 4].map((kind) => `site/viewsite?skid=${kind}`),
    'surveillance/addadulttrapbatch': [`surveillance/addadulttrapbatch?sites=${trap.siteId}`],
    'surveillance/larvalhistory/:id': [
      `surveillance/larvalhistory/${(await first('/larval-inspections')).siteId}`,
    ],
    'surveillance/traphistory/:id': [`surveillance/traphistory/${trap.siteId}`],
    'treatmentplan/addtreatmentplan': [`treatmentplan/addtreatmentplan?blocks=${block}`],
  };

  return async (path) => {
    if (path in special) return special[path];
    if (!path.includes(':')) return [path];
    const [start] = path.split('/:');
    const [module, name] = start.split('/');
    if (path.includes(':siteId')) {
      const [kind] = Object.entries(OPERATIONS).find(([, { screen }]) => screen === name);
      const done = await first(`/operations?kinds=${kind}`);
      return [`${start}/${done.siteId ?? 0}/0/${done.serviceRequestId ?? ''}`];
    }
    const list =
      LISTS[start] ?? { operation: `/operations?kinds=${name}`, master: `/${name}` }[module];
    if (!list) throw new Error(`Say which record ${path} should open.`);
    return [`${start}/${await idIn(list)}`];
  };
}
