import { utilityProcess, type UtilityProcess } from 'electron';
import { SECOND } from '../../shared/basics/time';
import type { Errands, Order, Reply } from './errands';

/** Its process always ends by being killed, which is no fault. */
export const RUNNER_NAME = 'Sync folder';

const PATIENCE = 10 * SECOND;
/** Long enough for one errand to lead to the next. */
const IDLE_LIFETIME = SECOND;
/** So that a few files which hang do not keep the rest from being read. */
const THREADS = 32;

interface Runner {
  child: UtilityProcess;
  /** Settles once it can take orders, or never will. */
  started: Promise<void>;
  waiting: Map<number, (reply: Reply) => void>;
}

/**
 * Runs errands in a process of their own, which lives only while there are some. A call into a hung drive
 * cannot be cancelled, and Node waits for its threads before it exits. A process can always be killed.
 */
export class Courier {
  private runner: Runner | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private orders = 0;

  constructor(private readonly script: string) {}

  readonly errands: Errands = {
    list: (...given) => this.run('list', given),
    sizeOf: (...given) => this.run('sizeOf', given),
    read: (...given) => this.run('read', given),
    write: (...given) => this.run('write', given),
  };

  /** Any wait beyond this is the folder's doing. */
  started(): Promise<void> {
    return (this.runner ??= this.start()).started;
  }

  end(): void {
    this.runner?.child.kill();
    this.runner = undefined;
  }

  private async run<Result>(name: Order['name'], given: string[]): Promise<Result> {
    clearTimeout(this.idleTimer);
    const runner = (this.runner ??= this.start());
    const id = ++this.orders;
    const replied = new Promise<Reply>((resolve) => runner.waiting.set(id, resolve));
    runner.child.postMessage({ id, name, given } satisfies Order);

    await runner.started;
    const timer = setTimeout(() => giveUp(runner, id), PATIENCE);
    const reply = await replied;
    clearTimeout(timer);
    runner.waiting.delete(id);
    if (runner === this.runner && runner.waiting.size === 0)
      this.idleTimer = setTimeout(() => this.end(), IDLE_LIFETIME);

    if ('code' in reply)
      throw Object.assign(new Error(`Could not ${name} ${given[0]}`), { code: reply.code });
    return reply.result as Result;
  }

  private start(): Runner {
    const child = utilityProcess.fork(this.script, [], {
      serviceName: RUNNER_NAME,
      stdio: 'ignore',
      env: { ...process.env, UV_THREADPOOL_SIZE: String(THREADS) },
    });
    const started = new Promise<void>((resolve) => {
      child.once('message', resolve).once('exit', () => resolve());
      setTimeout(resolve, PATIENCE);
    });
    const runner: Runner = { child, started, waiting: new Map() };
    child.on(
      'message',
      (reply: Reply | 'ready') => reply !== 'ready' && runner.waiting.get(reply.id)?.(reply),
    );
    child.on('exit', () => {
      if (runner === this.runner) this.runner = undefined;
      for (const id of runner.waiting.keys()) giveUp(runner, id);
    });
    return runner;
  }
}

function giveUp({ waiting }: Runner, id: number): void {
  waiting.get(id)?.({ id, code: 'ETIMEDOUT' });
}
