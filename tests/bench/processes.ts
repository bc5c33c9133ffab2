import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';

/** Empty if the process or thread has just ended. */
function read(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

/** A process and all its descendants. */
function family(pid: number): number[] {
  const parents = readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((child) => ({ child, parent: Number(/^PPid:\s+(\d+)/m.exec(read(`/proc/${child}/status`))?.[1]) }));
  const from = (member: number): number[] => [
    member,
    ...parents.filter(({ parent }) => parent === member).flatMap(({ child }) => from(child)),
  ];
  return from(pid);
}

/** The proportional set size, which counts a shared page once among those that share it. */
export function megabytesUsed(pid: number): number {
  const kilobytes = (member: number) =>
    Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${member}/smaps_rollup`))?.[1] ?? 0);
  return family(pid).reduce((sum, member) => sum + kilobytes(member), 0) / 1024;
}

/** By thread, in nanoseconds: a process's own counter moves in steps of 10 ms, too coarse for an idle one. */
function timesOnProcessor(pid: number): Map<string, number> {
  const threads = family(pid).flatMap((member) =>
    readdirSync(`/proc/${member}/task`).map((thread) => `${member}/task/${thread}`),
  );
  return new Map(threads.map((thread) => [thread, Number(read(`/proc/${thread}/schedstat`).split(' ')[0])]));
}

export async function percentOfCore(pid: number, ms: number): Promise<number> {
  const before = timesOnProcessor(pid);
  await pause(ms);
  let used = 0;
  for (const [thread, time] of timesOnProcessor(pid)) used += Math.max(0, time - (before.get(thread) ?? 0));
  return (100 * used) / (ms * 1e6);
}
