import { calculatorApi } from '../../../contract/calculator';
import { handle } from '../../http/endpoint';
import { readRates } from '../materials/queries';
import { calculate } from './calculate';

export const calculatorEndpoints = [
  handle(calculatorApi.calculate, (call) => calculate(call, call.body)),
  handle(calculatorApi.rates, ({ db, params }) => readRates(db, params.id)),
];
