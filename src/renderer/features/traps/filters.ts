import { isMosquito } from '../../ui/form/option-fields';
import { useListFilter } from '../../ui/list/common-filters';

export const useSpeciesFilter = (advanced = false) =>
  useListFilter('speciesIds', 'Species', 'species', { advanced, where: isMosquito });

export const useTrapTypeFilter = (advanced = false) =>
  useListFilter('trapTypeIds', 'Trap type', 'trapTypes', { advanced });
