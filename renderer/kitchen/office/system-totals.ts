import type { Scenery } from '../../../shared/game/scenery';
import { SURPRISE_IDS } from '../../../shared/surprises/content/surprises';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';

/** The totals in Stats for each system that has been met: a name and a figure. */
export function systemTotals({
  recipes,
  regulars,
  wagers,
  districts,
  weeks,
  commissions,
  landmarks,
  branches,
  surprises,
  tools,
}: Scenery): string[][] {
  return [
    recipes && [say('Recipes found'), showAmount(recipes.found)],
    recipes && [say('Test batches tasted'), showAmount(recipes.tasted)],
    regulars && [say('Chapters read'), showAmount(regulars.chaptersRead)],
    regulars && [say('Regulars served by you'), showAmount(regulars.ordersServed)],
    wagers && [say('Wagers won'), showAmount(wagers.won)],
    wagers && [say('Wagers won within par'), showAmount(wagers.medals)],
    tools?.replaced ? [say('Buildings replaced'), showAmount(tools.replaced)] : null,
    tools?.undone ? [say('Changes to the Town undone'), showAmount(tools.undone)] : null,
    districts && [say('Districts'), showAmount(districts.all.length)],
    districts && [say('Squares in districts'), showAmount(districts.squares)],
    weeks && [say('Weeks reviewed'), showAmount(weeks.weeksFinished)],
    weeks && [say('Stars earned in weeks'), showAmount(weeks.starsEarned)],
    weeks && [say('Highest tier open'), showAmount(weeks.highestTier)],
    weeks && [say('Reputation'), showAmount(weeks.reputation)],
    commissions && [say('Medals from villages'), showAmount(commissions.medals)],
    commissions && [say('Gold medals from villages'), showAmount(commissions.golds)],
    landmarks && [say('Landmark stages raised'), showAmount(landmarks.stagesRaised)],
    landmarks && [say('Coins spent on landmarks'), showAmount(landmarks.records.coinsSpent)],
    landmarks?.records.gifts ? [say('Gifts from trippers'), showAmount(landmarks.records.gifts)] : null,
    landmarks?.records.comets ? [say('Comets caught'), showAmount(landmarks.records.comets)] : null,
    landmarks?.records.encores ? [say('Encores'), showAmount(landmarks.records.encores)] : null,
    branches && [say('In this shop'), showAmount(branches.ribbon.made)],
    branches && [say('Branches opened'), showAmount(branches.opened)],
    branches && [say('Ribbons won'), showAmount(branches.ribbonsWon)],
    branches && [say('Rosettes earned'), showAmount(branches.rosettes)],
    branches?.pairsWon ? [say('Pairs of twists won'), showAmount(branches.pairsWon)] : null,
    branches?.retiredByRule ? [say('Retirements by your rule'), showAmount(branches.retiredByRule)] : null,
    surprises?.found.length
      ? [
          say('Small surprises found'),
          say('{found} of {total}', { found: surprises.found.length, total: SURPRISE_IDS.length }),
        ]
      : null,
  ].filter((total) => total !== null);
}
