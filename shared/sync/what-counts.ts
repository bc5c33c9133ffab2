import type { Command } from '../game/commands';

type TypesOf<Place> = Extract<Command, { place: Place }>['action']['type'];

/** What a player does in passing, or the page does for them. Every other command is an action. */
const NO_ACTIONS: { [Place in Command['place']]?: TypesOf<Place>[] } = {
  kitchen: ['click', 'catchGolden'],
  cafe: ['pause', 'resume', 'closeReceipt'],
  town: ['readNews'],
  game: ['dismissHint'],
};

/** Whether the player would mind losing it. A game with no action of its own gives way to one that is further on. */
export function isAction({ place, action }: Command): boolean {
  const passing: string[] = NO_ACTIONS[place] ?? [];
  return !passing.includes(action.type);
}
