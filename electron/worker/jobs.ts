import { findBenchSeating } from '../../shared/town/assignment/bench';
import { findBestSeating } from '../../shared/town/assignment/best';
import type { TownContext } from '../../shared/town/context';
import { answerTownQuery, type TownQuery } from '../../shared/town/queries';
import type { Town } from '../../shared/town/state';

/**
 * All that is too slow for main's thread. A job is one row: a function of one argument, which may throw a Refusal.
 * What goes in and comes out is copied, so it must be plain data (no Amount). A job cannot use Electron.
 */
export const JOBS = {
  findBestSeating,
  findBenchSeating,
  askTown: ({ town, query, context }: { town: Town; query: TownQuery; context: Omit<TownContext, 'emit'> }) =>
    answerTownQuery(town, query, { ...context, emit() {} }),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
