import { z } from 'zod';
import { ADULTS_LABELS, REMEDY_LABELS } from '../domain/rules/home-inspections';
import { keyOf, off, pick, text, whole } from './core/fields';
import { defineOperation } from './operations';

/** The operations that belong to a service request. */

const RESPONSE = { responseTypeId: pick('Please select the response'), spokeToResident: off };

export const responsesApi = defineOperation({
  kind: 'requestResponse',
  path: '/request-responses',
  fields: RESPONSE,
  details: { ...RESPONSE, responseType: z.string() },
});

const finding = z.object({
  breedingSourceId: pick('Please select the source'),
  found: whole(1, 10_000).describe('How many of them hold water'),
  breeding: whole(0, 10_000).describe('How many of those hold larvae'),
  remedy: keyOf(REMEDY_LABELS, 'Please select what was done'),
});

const INSPECTION = {
  spokeToResident: off,
  leftLeaflet: off,
  adults: keyOf(ADULTS_LABELS, 'Please select how many were seen'),
  advice: text(2000).default('').describe('For the resident, on the report'),
};

export const homeInspectionsApi = defineOperation({
  kind: 'homeInspection',
  path: '/home-inspections',
  fields: { ...INSPECTION, findings: z.array(finding).max(50).default([]) },
  details: { ...INSPECTION, findings: z.array(finding.extend({ breedingSource: z.string() })) },
});
