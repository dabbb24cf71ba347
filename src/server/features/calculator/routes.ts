import { calculatorApi } from '../../../contract/calculator';
import { handle } from '../../http/endpoint';
import { readLabel } from '../stock/materials';
import { calculate } from './calculate';

export const calculatorEndpoints = [
  handle(calculatorApi.calculate, (call) => calculate(call, call.body)),
  handle(calculatorApi.rates, ({ db, params }) => readLabel(db, params.id)),
];
