import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Answer } from '../../contract/core/route';
import type { passwordsApi } from '../../contract/passwords';

export type Challenge = Answer<typeof passwordsApi.challenge>;

/** Between batches the page gets to paint. */
const HASHES_A_BATCH = 5000;

/**
 * Finds the number of an ALTCHA challenge. ALTCHA's own solver needs WebCrypto, which browsers
 * withhold from an office server on plain HTTP.
 */
export async function solveChallenge({
  maxnumber = 1e6,
  ...challenge
}: Challenge): Promise<string> {
  for (let number = 0; number <= maxnumber; number++) {
    if (bytesToHex(sha256(utf8ToBytes(challenge.salt + String(number)))) === challenge.challenge)
      return btoa(JSON.stringify({ ...challenge, number }));
    if (number % HASHES_A_BATCH === 0) await new Promise((resume) => setTimeout(resume));
  }
  throw new Error('The bot check failed. Please try again.');
}
