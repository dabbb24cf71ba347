import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Answer } from '../../../contract/core/route';
import { passwordsApi } from '../../../contract/passwords';
import { request } from '../../api/request';

/** Between batches the page gets to paint. */
const HASHES_A_BATCH = 5000;

/**
 * Fetches an ALTCHA challenge and finds its number. ALTCHA's own solver needs WebCrypto, which
 * browsers withhold from an office server on plain HTTP.
 */
export async function solveBotCheck(): Promise<string> {
  const response = await request(passwordsApi.challenge);
  const { maxnumber = 1e6, ...challenge } = (await response.json()) as Answer<
    typeof passwordsApi.challenge
  >;
  for (let number = 0; number <= maxnumber; number++) {
    if (bytesToHex(sha256(utf8ToBytes(challenge.salt + String(number)))) === challenge.challenge)
      return btoa(JSON.stringify({ ...challenge, number }));
    if (number % HASHES_A_BATCH === 0) await new Promise((resume) => setTimeout(resume));
  }
  throw new Error('The bot check failed. Please try again.');
}
