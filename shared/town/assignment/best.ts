import { bestOf, pairUp, sumOf } from '../../basics/lists';
import { ANYONE } from '../content/roles';
import type { TownContext } from '../context';
import { ledgerOf, withSkills } from '../ledger';
import { scoreTown, siteOf } from '../scoring/score';
import { settleWorkers } from '../scoring/settle';
import { surveyTown } from '../scoring/survey';
import { skillInSlot } from '../skills';
import type { PlacedBuilding, Town } from '../state';
import type { EvenStaff } from './estimate';
import { manningsToTry } from './manning';
import { matchWorkers } from './matching';

/** Seats every worker for the most prestige that can be found. Nobody moves unless that is a gain. */
export function assignBest(town: Town, context: TownContext): void {
  const { skills, score } = ledgerOf(town);
  const prestigeFrom = (buildings: PlacedBuilding[]) =>
    scoreTown(withSkills(buildings, skills)).prestigePerRound;
  const proposals = manningsToTry(town.buildings.map(siteOf), evenStaffOf(town)).map((sites) => {
    const { standings } = surveyTown(sites);
    const crews = matchWorkers(standings, skills);
    return settleWorkers(
      pairUp(town.buildings, standings).map(([building, standing]) => ({
        ...building,
        workers: crews.get(standing) ?? [],
      })),
    );
  });
  town.buildings = bestOf([town.buildings, ...proposals], prestigeFrom) ?? town.buildings;
  context.emit({ type: 'bestAssigned', gain: prestigeFrom(town.buildings) - score.prestigePerRound });
}

function evenStaffOf(town: Town): EvenStaff {
  const staff = [...ledgerOf(town).skills.values()];
  const skill = Math.round(sumOf(staff, (skills) => skillInSlot(skills, ANYONE)) / staff.length);
  return { count: staff.length, skill };
}
