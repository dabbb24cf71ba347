import { passwordsApi } from '../../../contract/passwords';
import { request } from '../../api/request';
import { type Challenge, solveChallenge } from '../../api/solve-challenge';

export async function solveBotCheck(): Promise<string> {
  const response = await request(passwordsApi.challenge);
  return solveChallenge((await response.json()) as Challenge);
}
