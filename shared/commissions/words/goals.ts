import { msg, type Phrase } from '../../text/phrase';
import { BUILDINGS } from '../../town/content/catalogue';
import type { Goal } from '../content/puzzle';

/** A name for the figure that a village judges by, and a sentence that asks for it. */
export function describeGoal(goal: Goal): { figure: Phrase; wish: Phrase } {
  switch (goal.of) {
    case 'prestige':
      return { figure: msg('Village’s prestige'), wish: msg('Make the most prestige a round, all told.') };
    case 'building': {
      const building = BUILDINGS[goal.type].name;
      return {
        figure: msg('Prestige of the {building}', { building }),
        wish: msg('Get the most prestige from the {building}. No other building’s counts.', { building }),
      };
    }
    case 'least':
      return {
        figure: msg('Weakest building’s prestige'),
        wish: msg('Raise the building that makes the least prestige as high as it will go.'),
      };
    case 'jobs':
      return { figure: msg('Workers in a slot'), wish: msg('Find a slot for every worker.') };
    case 'training':
      return {
        figure: msg('Training, in all'),
        wish: msg('Give the most Training. The bonus of every worker in a slot is added up.'),
      };
    case 'gifts':
      return { figure: msg('Gifts bonus, in percent'), wish: msg('Reach the highest Gifts bonus.') };
  }
}
