import { defineRoute } from './core/route';

export const districtExportApi = {
  get: defineRoute({
    method: 'GET',
    path: '/district-export',
    summary: 'A zip of every record as CSV and GeoJSON, with documents and without any secret',
    access: { module: 'districtExport', right: 'csv', admin: true },
    response: 'file',
  }),
};
