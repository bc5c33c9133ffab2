import { DAY } from '../../basics/time';
import type { Outlook } from '../outlook';
import type { TwistContext } from '../twist';
import { HALL } from './hall';
import type { Hall } from './state';

/** What the factors are averaged over, since some heirlooms change with the Kitchen's age. */
export const STAY = 3 * DAY;

/** What the heirlooms on the hooks multiply the Kitchen by. */
export function factorOf(hall: Hall, context: TwistContext, outlook: Outlook): number {
  return outlook.factorOver(HALL.benefits(hall, context), STAY);
}
