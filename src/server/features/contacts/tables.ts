import type { Generated } from 'kysely';
import type { ContactInput } from '../../../contract/contacts';
import type { ContactRole } from '../../../domain/contacts';
import type { Authored, Searchable, Versioned } from '../../db/tables';

declare module '../../db/tables' {
  interface Tables {
    contacts: Versioned & Searchable & Authored & ContactInput & { active: Generated<boolean> };
    siteContacts: { siteId: number; contactId: number; role: ContactRole };
  }
}
