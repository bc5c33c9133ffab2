import { Amount, type AmountText } from '../basics/amount';
import type { Game } from '../game/state';
import { viewTotals } from '../game/view';
import { msg, type Phrase } from '../text/phrase';
import { townLevel } from '../town/levels';
import { townName } from '../town/words/names';
import type { Lineage } from './lineage';

export const SIDES = ['ours', 'theirs'] as const;
export type Side = (typeof SIDES)[number];

/** Two games, of which only one can go on. */
export interface SyncQuestion extends Record<Side, Contender> {
  id: string;
  isSameCareer: boolean;
  figures: Figure[];
}

interface Contender {
  computer: string | null;
  town: string | Phrase;
  playedAt: number | null;
}

export interface Figure extends Record<Side, AmountText> {
  name: Phrase;
  ahead: Side | null;
}

const FIGURES: [name: Phrase, of: (game: Game) => Amount | AmountText | number][] = [
  [msg('Donuts ever made'), ({ career }) => career.kitchen.lifetimeDonuts],
  [msg('Donuts a second'), (game) => viewTotals({ ...game, playing: 'career' }).donutsPerSecond],
  [msg('Retirements'), ({ career }) => career.kitchen.retirements],
  [msg('Coins'), ({ career }) => career.coins],
  [msg('Town level'), ({ career }) => townLevel(career.town)],
  [msg('Achievements'), ({ career }) => career.achievements.length],
  [msg('Classic donuts'), ({ classic }) => classic.donuts],
];

/** It changes when their game does, so that no answer is taken for a game that the player has not seen. */
export function questionIdOf({ latest }: Lineage): string {
  return `${latest.sitting}:${latest.actions}`;
}

export function viewQuestion(
  games: Record<Side, Game>,
  computers: Record<Side, string | null>,
): SyncQuestion {
  const contender = (side: Side): Contender => ({
    computer: computers[side],
    town: townName(games[side].career.town),
    playedAt: games[side].lineage.playedAt,
  });
  return {
    id: questionIdOf(games.theirs.lineage),
    isSameCareer: games.ours.lineage.career === games.theirs.lineage.career,
    ours: contender('ours'),
    theirs: contender('theirs'),
    figures: FIGURES.flatMap(([name, of]) =>
      compare(name, new Amount(of(games.ours)), new Amount(of(games.theirs))),
    ),
  };
}

/** What neither game has any of is left out. */
function compare(name: Phrase, ours: Amount, theirs: Amount): Figure[] {
  if (ours.isZero() && theirs.isZero()) return [];
  const ahead = ours.eq(theirs) ? null : ours.gt(theirs) ? 'ours' : 'theirs';
  return [{ name, ours: ours.toString(), theirs: theirs.toString(), ahead }];
}
