import { sumOf } from '../../basics/lists';
import { memoizeByObject } from '../../basics/memoize';
import { Refusal } from '../../basics/refusal';
import type { Benefit } from '../../game/content/benefit';
import { msg } from '../../text/phrase';
import { SITE_IDS } from '../content/sites';
import { sitesOpened } from '../journey';
import type { Branches } from '../state';
import { NO_LEEWAY, type Leeway } from '../content/leeway';
import { PRIVILEGE_IDS, PRIVILEGES, ROSETTES, type PrivilegeId } from '../content/privileges';

export function rosettesEarned(branches: Branches): number {
  const { ribbons, pairsWon, endedAt } = branches;
  // Home cannot be run again, so the ending makes up for any that were left there.
  const madeUp = endedAt === null ? 0 : ROSETTES.mostBeyond - (ribbons.home?.beyond ?? 0);
  return (
    madeUp +
    sitesOpened(branches).length * ROSETTES.opening +
    sumOf(SITE_IDS, (site) => (ribbons[site] ? ROSETTES.ribbon + ribbons[site].beyond : 0)) +
    Math.max(0, pairsWon.length - 1) * ROSETTES.pair
  );
}

export function priceOfAll(held: readonly PrivilegeId[]): number {
  return sumOf(held, (id) => PRIVILEGES[id].price);
}

/** What is left after buying these. It is negative if they cost too much. */
export function rosettesSpare(branches: Branches, held = branches.privileges): number {
  return rosettesEarned(branches) - priceOfAll(held);
}

export const leewayOf = memoizeByObject((held: readonly PrivilegeId[]): Leeway => {
  const leeway = { ...NO_LEEWAY };
  for (const id of held)
    for (const [rule, more] of Object.entries(PRIVILEGES[id].leeway ?? {}))
      leeway[rule as keyof Leeway] += more;
  return leeway;
});

export function privilegeBenefits(held: readonly PrivilegeId[], favourites: readonly string[]): Benefit[] {
  return held.map((id) => {
    const { name, does, kitchen, town, recipes, leeway } = PRIVILEGES[id];
    return {
      id: `${id}-rosette`,
      source: msg('{name}, for rosettes', { name }),
      does,
      kitchen: leeway?.takesFavourites ? [{ kind: 'favourites', upgrades: favourites }] : kitchen,
      town,
      recipes,
    };
  });
}

/** Null if the player may hold these instead of what they do. */
export function whyNotHold(branches: Branches, wanted: readonly PrivilegeId[]): Refusal | null {
  const orphan = wanted.map((id) => PRIVILEGES[id]).find(({ after }) => after && !wanted.includes(after));
  if (orphan?.after) {
    const names = { name: orphan.name, before: PRIVILEGES[orphan.after].name };
    return new Refusal('privilegeLocked', msg('{name} needs {before} first.', names));
  }
  const [price, earned] = [priceOfAll(wanted), rosettesEarned(branches)];
  if (price > earned) {
    return new Refusal(
      'tooFewRosettes',
      msg('That takes {price, plural, one {# rosette} other {# rosettes}}, and you have {earned}.', {
        price,
        earned,
      }),
    );
  }
  return givesBack(branches, wanted) && !branches.mayRearrange
    ? new Refusal('rosettesPinned', msg('Rosettes can be taken back once after each of Fred’s retirements.'))
    : null;
}

export function givesBack({ privileges }: Branches, wanted: readonly PrivilegeId[]): boolean {
  return privileges.some((id) => !wanted.includes(id));
}

/** One that could be added now, and would do something in this shop. */
export function privilegeWithinReach(branches: Branches): PrivilegeId | undefined {
  const { privileges, here } = branches;
  const spare = rosettesSpare(branches);
  return PRIVILEGE_IDS.find((id) => {
    const { price, after, twist } = PRIVILEGES[id];
    if (price > spare || privileges.includes(id)) return false;
    return (!after || privileges.includes(after)) && (!twist || here.twists[twist] !== undefined);
  });
}
