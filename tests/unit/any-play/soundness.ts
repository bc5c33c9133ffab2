import { deepStrictEqual } from 'node:assert';
import { viewAchievements } from '../../../shared/game/achievements';
import { PLACES } from '../../../shared/game/content/places';
import { viewCounterTop } from '../../../shared/game/counter-top';
import { countNotices } from '../../../shared/game/notices';
import { screenRequestSchema, viewScreen } from '../../../shared/game/system-screens';
import { viewGame } from '../../../shared/game/view';
import { sayAll } from '../english';
import { reloaded } from '../game/games';
import { draw, optionsOf } from './draw';

const SCREENS = optionsOf(screenRequestSchema);
const BROKEN_TEXT = /\b(NaN|Infinity|undefined)\b|\[object /;

/** The save that would be written opens as the same game, with no shift given up. */
export function checkSave(game) {
  const [opened, played] = [reloaded(game), game].map((each) => JSON.stringify(each));
  // Keys may come back in another order.
  if (opened !== played) deepStrictEqual(JSON.parse(opened), JSON.parse(played));
}

/** Every place and every screen can be built. A screen is asked for with a random draft, where it takes one. */
export function checkViews(game, random, { inWords }) {
  const check = (name, view) => checkShown(name, view, inWords);
  for (const place of PLACES) check(place, viewGame(game, place));
  check('counter-top', [viewCounterTop(game), countNotices(game)]);
  check('achievements', viewAchievements(game.career));
  for (const shape of SCREENS) {
    const request = screenRequestSchema.safeParse(draw(random, shape)).data ?? {
      screen: shape.properties.screen.const,
    };
    try {
      check(JSON.stringify(request), viewScreen(game.career, request));
    } catch (cause) {
      throw new Error(`${JSON.stringify(request)} cannot be shown`, { cause });
    }
  }
}

/** It holds no NaN or Infinity. With `inWords`, each of its phrases is said too. */
export function checkShown(name, shown, inWords) {
  const fault = findBroken(shown) ?? (inWords ? findBroken(sayAll(shown)) : undefined);
  if (fault) throw new Error(`${name}${fault}`);
}

function findBroken(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (typeof value === 'string') return BROKEN_TEXT.test(value) ? ` is "${value}"` : undefined;
  if (typeof value !== 'object') return undefined;
  for (const key in value) {
    const fault = findBroken(value[key]);
    if (fault) return `.${key}${fault}`;
  }
  return undefined;
}
