import type { WeeksAction } from '../../../shared/weeks/actions';
import type { Playthrough } from '../playthrough';

export const inWeeks = (play: Playthrough, action: WeeksAction) => play.send({ place: 'weeks', action });

/** The week that is under way, as the planner shows it. */
export const weekIn = (play: Playthrough) => play.open({ screen: 'weeks' })!.week!;
