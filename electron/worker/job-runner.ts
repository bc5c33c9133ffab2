import { Worker } from 'node:worker_threads';
import { Refusal } from '../../shared/basics/refusal';
import { SECOND } from '../../shared/basics/time';
import { msg } from '../../shared/text/phrase';
import type { Log } from '../log';
import type { JobInput, JobName, JobResult } from './jobs';
import type { Order, Reply } from './messages';

/** Long enough that a player who is placing buildings does not wait for a new thread each time. */
export const IDLE_LIFETIME = 10 * SECOND;

interface Thread {
  worker: Worker;
  /** Those who wait for a reply, oldest first. */
  waiting: ((reply: Reply) => void)[];
}

/** Runs jobs in turn on another thread, which starts with the first and ends when none has come for a while. */
export class JobRunner {
  private thread: Thread | undefined;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly script: string,
    private readonly log: Log,
  ) {}

  /** `input` is copied before this returns, so the game may change meanwhile. */
  async run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobResult<Name>> {
    const reply = await this.send({ name, input });
    if ('result' in reply) return reply.result as JobResult<Name>;
    if ('refusal' in reply) throw new Refusal(reply.refusal.id, reply.refusal.reason);
    this.log.error(`The ${name} job failed:`, reply.failure);
    throw new Refusal(
      'jobFailed',
      msg(
        'The game could not work that out, and nothing was changed. The details are in logs/game.log, in the save folder.',
      ),
    );
  }

  private async send(order: Order): Promise<Reply> {
    clearTimeout(this.idleTimer);
    const thread = (this.thread ??= this.start());
    try {
      thread.worker.postMessage(order);
      return await new Promise((resolve) => thread.waiting.push(resolve));
    } finally {
      if (thread === this.thread && thread.waiting.length === 0) this.endWhenIdle(thread);
    }
  }

  private start(): Thread {
    const thread: Thread = { worker: new Worker(this.script), waiting: [] };
    const fail = (failure: unknown) => {
      if (thread === this.thread) this.thread = undefined;
      for (const resolve of thread.waiting.splice(0)) resolve({ failure });
    };
    thread.worker
      .on('message', (reply: Reply) => thread.waiting.shift()?.(reply))
      .on('error', fail)
      .on('exit', (code) => fail(`The worker left with code ${code}.`));
    return thread;
  }

  private endWhenIdle(thread: Thread): void {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => {
      this.thread = undefined;
      void thread.worker.terminate();
    }, IDLE_LIFETIME);
  }
}
