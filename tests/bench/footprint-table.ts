import path from 'node:path';
import { newGame } from '../../shared/game/state';
import { measureBranches } from './branch-scenes';
import { measureCounterTop } from './counter-top';
import type { Desk } from './desk';
import {
  measureIdle,
  measureLaunches,
  measurePlay,
  measureSecondMinute,
  measureVisible,
  SOAK,
} from './footprint';
import { gameWithEverySystem } from './late-game';
import { Subject } from './subject';
import { figure, type Row, target, verdict } from './table';

/** `values` are the empty window's, if it has one, and then each game's. */
function fixedRow(
  name: string,
  unit: string,
  atMost: number,
  [empty, ...games]: (number | undefined)[],
): Row {
  const readings = games.map((value) => ({ name, value: value!, unit, atMost }));
  const baseline = empty === undefined ? '' : figure(empty, unit);
  return { readings, cells: [name, target(readings[0]!), baseline, ...readings.map(verdict)] };
}

function relativeRow(name: string, unit: string, atMost: number, [empty = 0, ...games]: number[]): Row {
  const readings = games.map((value) => ({ name, value: value / empty, unit: '×', atMost }));
  const cells = games.map((value, index) => `${figure(value, unit)}, ${verdict(readings[index]!)}`);
  return { readings, cells: [name, `${target(readings[0]!)} empty`, figure(empty, unit), ...cells] };
}

async function inTurn<Item, Result>(items: Item[], measure: (item: Item) => Promise<Result>) {
  const results: Result[] = [];
  for (const item of items) results.push(await measure(item));
  return results;
}

export function surveySubjects(desk: Desk, folder: string): Promise<Subject[]> {
  const subjects = [
    new Subject(desk, path.join(folder, 'empty')),
    new Subject(desk, path.join(folder, 'new'), () => newGame(Date.now(), 1)),
    new Subject(desk, path.join(folder, 'late'), gameWithEverySystem),
  ];
  return inTurn(subjects, (subject) => subject.survey());
}

export const FOOTPRINT_PARTS = {
  launch: async (subjects: Subject[]) => [
    relativeRow('Launch until the shop is shown', 'ms', 1.6, await measureLaunches(subjects)),
  ],

  async idle(subjects: Subject[]) {
    const idle = await inTurn(subjects, measureIdle);
    const quiet = await inTurn(subjects.slice(1), (subject) => measureVisible(subject, { musicVolume: 0 }));
    const each = (state: keyof (typeof idle)[0], what: 'cpu' | 'memory') =>
      idle.map((one) => one[state][what]);
    return [
      fixedRow('CPU of one core, visible, untouched', '%', 5, each('visible', 'cpu')),
      fixedRow('CPU, the same with the music off', '%', 3, [undefined, ...quiet.map(({ cpu }) => cpu)]),
      fixedRow('CPU minimised', '%', 0.3, each('minimised', 'cpu')),
      fixedRow('CPU in the tray', '%', 0.3, each('tray', 'cpu')),
      relativeRow('Memory (PSS), window open', 'MB', 1.25, each('visible', 'memory')),
      relativeRow('Memory in the tray', 'MB', 1.15, each('tray', 'memory')),
    ];
  },

  async settled([, ...games]: Subject[]) {
    const cpu = await inTurn(games, (subject) => measureSecondMinute(subject, { musicVolume: 0 }));
    return [fixedRow('CPU with the music off, in the second minute', '%', 3, [undefined, ...cpu])];
  },

  async branches([empty]: Subject[]) {
    const baseline = await measureVisible(empty!);
    // There is no new game in a branch, so that column is left blank.
    const lateOnly = ({ readings, cells }: Row): Row => ({ readings, cells: cells.toSpliced(-1, 0, '') });
    return (await measureBranches(empty!)).flatMap(({ site, cpu, memory }) => [
      lateOnly(fixedRow(`CPU, visible, in a branch: ${site}`, '%', 5, [baseline.cpu, cpu])),
      lateOnly(relativeRow(`Memory in a branch: ${site}`, 'MB', 1.25, [baseline.memory, memory])),
    ]);
  },

  async counter([empty]: Subject[]) {
    const alone = await measureCounterTop(empty!);
    const each = (what: 'cpu' | 'memory') => alone.map((one) => one[what]);
    return [
      fixedRow('CPU with only the counter-top', '%', 1, each('cpu')),
      relativeRow('Memory with only the counter-top', 'MB', 1.2, each('memory')),
    ];
  },

  async play([, ...games]: Subject[]) {
    const play = await inTurn(games, measurePlay);
    const soak = `${figure(SOAK.clicks, 'clicks')} and ${SOAK.reopenings} reopenings`;
    return [
      fixedRow('Click to painted count, p95', 'ms', 50, [undefined, ...play.map(({ clickMs }) => clickMs)]),
      fixedRow(`Memory growth over ${soak}`, '%', 10, [undefined, ...play.map(({ growth }) => growth)]),
    ];
  },
};
