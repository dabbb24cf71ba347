import type { Migration } from '../schema-terms';
import { people } from './0001-people';
import { records } from './0002-records';
import { siteLists } from './0003-site-lists';
import { fieldLists } from './0004-field-lists';
import { stockLists } from './0005-stock-lists';
import { office } from './0006-office';
import { places } from './0007-places';
import { treatment } from './0008-treatment';
import { serviceRequests } from './0013-service-requests';
import { stock } from './0010-stock';
import { contactsDocumentsPositions } from './0009-contacts-documents-positions';
import { fieldWork } from './0011-field-work';
import { workflowsAndBilling } from './0012-workflows-and-billing';
import { imports } from './0018-imports';
import { parcels } from './0015-parcels';
import { reports } from './0019-reports';
import { running } from './0020-running';
import { surveillance } from './0014-surveillance';
import { missions } from './0016-missions';
import { spraySafety } from './0017-spray-safety';

/** Forward only. A released migration never changes: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-people': people,
  '0002-records': records,
  '0003-site-lists': siteLists,
  '0004-field-lists': fieldLists,
  '0005-stock-lists': stockLists,
  '0006-office': office,
  '0007-places': places,
  '0008-treatment': treatment,
  '0009-contacts-documents-positions': contactsDocumentsPositions,
  '0010-stock': stock,
  '0011-field-work': fieldWork,
  '0012-workflows-and-billing': workflowsAndBilling,
  '0013-service-requests': serviceRequests,
  '0014-surveillance': surveillance,
  '0015-parcels': parcels,
  '0016-missions': missions,
  '0017-spray-safety': spraySafety,
  '0018-imports': imports,
  '0019-reports': reports,
  '0020-running': running,
};
