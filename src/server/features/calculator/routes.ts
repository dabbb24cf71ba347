import { calculatorApi } from '../../../contract/calculator';
import { handle } from '../../http/endpoint';
import { readRates } from '../stock/materials';
import { calculate } from './calculate';

export const calculatorEndpoints = [
  handle(calculatorApi.calculate, (call) => calculate(call, call.body)),
  handle(calculatorApi.rates, ({ db, params }) => readRates(db, params.id)),
];
