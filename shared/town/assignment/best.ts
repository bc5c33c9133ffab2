import { bestOf, pairUp, sumOf } from '../../basics/lists';
import { ANYONE } from '../content/roles';
import { figuresOf } from '../figures';
import { siteOf } from '../scoring/score';
import { settleWorkers } from '../scoring/settle';
import { surveyTown } from '../scoring/survey';
import { skillInSlot } from '../skills';
import type { Town } from '../state';
import type { EvenStaff } from './estimate';
import { manningsToTry } from './manning';
import { matchWorkers } from './matching';
import { prestigeFrom, type Seating } from './seating';

/** The seating that makes the most prestige that can be found. It changes nothing, and is slow in a large town. */
export function findBestSeating(town: Town): Seating {
  const { skills } = figuresOf(town);
  const proposals = manningsToTry(town.buildings.map(siteOf), evenStaffOf(town)).map((sites) => {
    const { allStats } = surveyTown(sites);
    const crews = matchWorkers(allStats, skills);
    return settleWorkers(
      pairUp(town.buildings, allStats).map(([building, stats]) => ({
        ...building,
        workers: crews.get(stats) ?? [],
      })),
    );
  });
  return {
    buildings: bestOf(proposals, (buildings) => prestigeFrom(town, buildings)) ?? town.buildings,
    workers: town.workers.map(({ id }) => id),
    benchOnly: false,
  };
}

function evenStaffOf(town: Town): EvenStaff {
  const staff = [...figuresOf(town).skills.values()];
  const skill = Math.round(sumOf(staff, (skills) => skillInSlot(skills, ANYONE)) / staff.length);
  return { count: staff.length, skill };
}
