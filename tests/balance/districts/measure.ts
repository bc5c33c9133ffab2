import { DAY } from '../../../shared/basics/time';
import { figuresOf } from '../../../shared/town/figures';
import { townLevel } from '../../../shared/town/levels';
import { PLAYERS } from '../players';
import { Playthrough } from '../playthrough';

// Prints what districts give the casual simulated player, building with thought and at random.

const DAYS = [10, 30, 60, 90];

for (const without of [undefined, 'town'] as const) {
  const rows: object[] = [];
  const decisions = { visits: 0 };
  const onVisit = (made: ReadonlySet<string>, play: Playthrough) => {
    decisions.visits += Number(made.has('district'));
    const day = DAYS[rows.length];
    if (day === undefined || play.now < day * DAY) return;
    const { town } = play.game.career;
    const { kitchenPercent, families } = play.open({ screen: 'districts', family: 'basic' })!;
    rows.push({
      day,
      level: townLevel(town),
      prestige: figuresOf(town).score.prestigePerRound,
      kitchen: `+${kitchenPercent.toFixed(1)}%`,
      ...Object.fromEntries(families.map(({ family, percent }) => [family, percent])),
      'visits with a decision': decisions.visits,
    });
  };
  PLAYERS.casual(new Playthrough(1, (DAYS.at(-1)! + 0.5) * DAY, [{ onVisit }]), { without });
  console.log(without ? 'Building at random' : 'Building with thought');
  console.table(rows);
}
