import { DAY, SECOND } from '../../basics/time';
import { SITE_NAMES } from '../../branches/content/sites';
import type { BranchesScenery } from '../../branches/scenery';
import { asAmount, asDuration, asList, asSentences, msg, msgFor, type Phrase } from '../../text/phrase';
import type { Absence } from '../absence';

/** Long enough to have forgotten where things stood. */
const LONG_ABSENCE = 3 * DAY;

export function isLong({ seconds }: Absence): boolean {
  return seconds * SECOND >= LONG_ABSENCE;
}

export function greetAfter({ seconds }: Absence): Phrase {
  return msg('Welcome back, after {time}', { time: asDuration(seconds) });
}

export function describeAbsence(absence: Absence): Phrase {
  const { retirements, shipsHome } = absence;
  return asSentences(
    describeTakings(absence),
    retirements > 0
      ? msg('Fred retired {count, plural, =1 {once} other {# times}} by your rule.', { count: retirements })
      : null,
    shipsHome > 0
      ? msg('{count, plural, =1 {A ship} other {# ships}} came home.', { count: shipsHome })
      : null,
  );
}

function describeTakings({ donuts, coins, prestige, levels, achievements }: Absence): Phrase {
  const takings = [
    Number(donuts) >= 1 &&
      msgFor('earned while away', '{count, plural, one {# donut} other {# donuts}}', {
        count: asAmount(donuts),
      }),
    coins > 0 &&
      msgFor('earned while away', '{count, plural, one {# coin} other {# coins}}', {
        count: asAmount(coins),
      }),
    prestige > 0 &&
      msgFor('earned while away', '{count, plural, other {# prestige}}', { count: asAmount(prestige) }),
    levels > 0 &&
      msgFor('earned while away', '{count, plural, one {# level} other {# levels}}', { count: levels }),
    achievements > 0 &&
      msgFor('earned while away', '{count, plural, one {# achievement} other {# achievements}}', {
        count: achievements,
      }),
  ].filter((line) => line !== false);
  if (takings.length === 0)
    return msg('Nothing was baked. An Auto Clicker would have kept going without you.');
  return msg('You earned {takings} while you were away.', { takings: asList(takings, 'and') });
}

/** Which shop is in play, and how near its ribbon. Before Fred brings out the map, there is only the one. */
export function describeWhereabouts(branches: BranchesScenery | null): Phrase {
  if (!branches) return msg('Fred has kept the bakery just as you left it.');
  const { site, ribbon } = branches;
  const shop = SITE_NAMES[site];
  return ribbon.isWon
    ? msg('{shop}: its ribbon is won.', { shop })
    : msg('{shop}: {percent}% of the way to its ribbon.', {
        shop,
        percent: Math.floor(ribbon.progress * 100),
      });
}
