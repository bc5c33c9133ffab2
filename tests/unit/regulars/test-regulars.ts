import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { meet } from '../../../shared/game/introductions';
import { listReady } from '../../../shared/game/ready';
import { viewScreen } from '../../../shared/game/system-screens';
import { FRIENDSHIP_NEEDED } from '../../../shared/regulars/content/friendship';
import { act, busyGame } from '../game/games';

/** A game with a manager that has just met the regulars. Those in `read` have the friendship for their next chapter. */
export function testRegulars({ read = {}, found = [] } = {}) {
  const game = busyGame();
  const { career } = game;
  meet(career, 'recipes');
  meet(career, 'regulars');
  const { recipes, regulars } = career;
  recipes.found = ['old-faithful', ...found];
  recipes.book.riddles = [];
  regulars.chaptersRead = { ...read };
  for (const who of Object.keys(read)) regulars.friendship[who] = FRIENDSHIP_NEEDED[who][read[who]] ?? 0;

  const events = [];
  const send = (place, action) => act(game, place, action, ({ event }) => events.push(event));
  const person = (who) =>
    viewScreen(career, { screen: 'regulars' }).view.people.find((one) => one.who === who);
  return {
    game,
    career,
    recipes,
    regulars,
    events,
    send,
    person,
    read: (who, chapter) => send('regulars', { type: 'readChapter', who, chapter }),
    whoIsReady: () => CHARACTER_IDS.filter((who) => person(who).ready),
    listed: (id) => listReady(career).filter((item) => item.id === id),
  };
}
