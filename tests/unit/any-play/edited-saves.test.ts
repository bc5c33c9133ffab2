import { expect, it } from 'vitest';
import { HOUR } from '../../../shared/basics/time';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { gameSchema } from '../../../shared/game/state';
import { toSave } from '../../../shared/save/format';
import { openSave } from '../../../shared/save/read';
import { say } from '../english';
import { refusalOf } from '../refusals';
import { EDITS } from './edits';
import { RandomPlayer } from './player';
import { checkSave, checkViews } from './soundness';
import { afterTheEnding } from './starts';

const everyTwist = toSave(afterTheEnding(['ships', 'stair']));
Object.assign(
  everyTwist.career.branches.here.twists,
  afterTheEnding(['route', 'heirlooms']).career.branches.here.twists,
);

function playerAfter(edit, save = everyTwist) {
  const edited = structuredClone(save);
  edit(edited.career);
  return new RandomPlayer(openSave(edited), 1, () => {});
}

it.each(Object.keys(EDITS))('opens and plays a save with %s', (name) => {
  const player = playerAfter(EDITS[name]);
  const { game, random } = player;
  checkViews(game, random, { inWords: false });
  player.wait(7 * HOUR);
  for (const type of ['sendShip', 'arrangeStair', 'setRoute', 'answerOffer', 'leaveOffersToFred', 'hold'])
    player.try(`branches ${type}`);
  checkSave(game);
  player.try('kitchen retire');
  player.try('branches openBranch');
  checkSave(game);
  expect(player.accepted).toContain('branches openBranch');
});

it('refuses a save with a site left twice, and says so', () => {
  const { reason } = refusalOf(() =>
    playerAfter(({ branches }) => branches.left.splice(1, 1, branches.left[0])),
  );
  expect(say(reason)).toMatch(/branches\.left.*a shop is on the map twice/);
});

/** Raises each number in `part` as high as a count goes, wherever `isAllowed` still holds. */
function raiseCounts(part, isAllowed) {
  for (const [key, value] of Object.entries(part ?? {})) {
    if (typeof value === 'object') raiseCounts(value, isAllowed);
    if (typeof value !== 'number') continue;
    part[key] = Number.MAX_SAFE_INTEGER;
    if (!isAllowed()) part[key] = value;
  }
}

it('goes on saving when every count in the systems is as high as it can be', () => {
  const player = playerAfter(() => {});
  for (const kind of ['wagers order', 'weeks takeTwist', 'landmarks raiseLandmark', 'branches sendShip'])
    player.goFor(kind);
  const raised = playerAfter((career) => {
    for (const system of SYSTEM_IDS)
      raiseCounts(
        career[system],
        () => gameSchema.shape.career.shape[system].safeParse(career[system]).success,
      );
  }, toSave(player.game));
  checkViews(raised.game, raised.random, { inWords: true });
  for (const kind of [
    'wagers click',
    'weeks finishWeek',
    'regulars readChapter',
    'landmarks lightLandmarks',
    'kitchen catchGolden',
    'kitchen retire',
  ])
    raised.goFor(kind);
  checkSave(raised.game);
});
