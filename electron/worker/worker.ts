import { parentPort } from 'node:worker_threads';
import { Refusal } from '../../shared/basics/refusal';
import { JOBS, type JobInput, type JobName } from './jobs';
import type { Order, Reply } from './messages';

const jobs: { [Name in JobName]: (input: JobInput<Name>) => unknown } = JOBS;

function carryOut<Name extends JobName>({ name, input }: Order<Name>): Reply {
  try {
    return { result: jobs[name](input) };
  } catch (error) {
    return error instanceof Refusal
      ? { refusal: { id: error.id, reason: error.reason } }
      : { failure: error };
  }
}

parentPort?.on('message', (order: Order) => parentPort?.postMessage(carryOut(order)));
