import { readFileSync } from 'node:fs';
import { meet } from '../../../shared/game/introductions';
import { newGame } from '../../../shared/game/state';
import { prestigeForLevel } from '../../../shared/town/levels';
import { experienceForSkill, forEachRole } from '../../../shared/town/skills';
import { lateKitchen } from '../../balance/late-kitchen';

/** A version 2 postcard: two districts, a resident and two landmarks. */
export const SECOND_POSTCARD = readFileSync(
  new URL('../../fixtures/town/postcard-2.txt', import.meta.url),
  'utf8',
);

const TYPES = {
  b: 'garage',
  u: 'canteen',
  c: 'big-office',
  s: 'container',
  t: 'coffee-roastery',
  w: 'windmill',
  h: 'house',
};

/**
 * A late game that has met districts, with its town drawn in rows. A letter is a building of TYPES,
 * a capital has a worker of `skill`, and a dot is an empty lot. Ids count from 1, row by row.
 */
export function gameWith(rows, { skill = 6, level = 16 } = {}) {
  const game = newGame(0, 1);
  const { town } = game.career;
  const sites = rows.flatMap((row, y) =>
    row.split('').flatMap((letter, x) => (letter === '.' ? [] : { letter, x, y })),
  );
  town.prestige = prestigeForLevel(level);
  town.buildings = sites.map(({ letter, x, y }, index) => ({
    id: index + 1,
    type: TYPES[letter.toLowerCase()],
    x,
    y,
    workers: letter in TYPES ? [] : [index + 10],
  }));
  const hired = town.buildings.flatMap(({ workers }) => workers);
  town.workers = [1, ...hired].map((id) => ({
    id,
    experience: forEachRole(() => experienceForSkill(skill)),
  }));
  Object.assign(game.career, { kitchen: { ...lateKitchen(), autoBuyerOn: false }, coins: 1e6 });
  meet(game.career, 'districts');
  return game;
}

/** A Start-Up district whose workers would make more prestige in the empty Big Offices next door. */
export function thinlyStaffed() {
  return gameWith(['TTT.cc', 'TTT.cc', 'TTT'], { skill: 10 });
}
