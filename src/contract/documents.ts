import { defineDocuments } from './core/documents';

export const siteDocuments = defineDocuments('/sites', 'sites', 'site');
export const blockDocuments = defineDocuments('/blocks', 'sites', 'block');
export const routeDocuments = defineDocuments('/routes', 'routes', 'route');
