import type { Phrase } from '../../shared/text/phrase';
import type { JobInput, JobName } from './jobs';

export interface Order<Name extends JobName = JobName> {
  name: Name;
  input: JobInput<Name>;
}

/** One for each order, in the same sequence. A Refusal would lose its class and fields in the copy. */
export type Reply = { result: unknown } | { refusal: { id: string; reason: Phrase } } | { failure: unknown };
