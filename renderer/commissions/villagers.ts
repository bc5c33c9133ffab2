import { PUZZLES } from '../../shared/commissions/content/puzzles';
import { COMMISSION_IDS, type CommissionId } from '../../shared/commissions/content/vales';
import { ROLES } from '../../shared/town/content/roles';

/** Beyond the ids of any town's own workers, so that villagers have faces of their own. */
const FIRST_ID = 1000;
const IDS_A_VILLAGE = 21;

/** One of a village's workers, as the Town's cards and portraits take them. */
export function villager(village: CommissionId, worker: number) {
  const skills = PUZZLES[village].workers[worker];
  if (!skills) throw new Error(`${village} has no worker ${worker}`);
  // Those who are as good at everything take the roles in turn.
  const turn = worker % ROLES.length;
  const role = [...ROLES.slice(turn), ...ROLES].reduce((best, each) =>
    skills[each] > skills[best] ? each : best,
  );
  return { id: FIRST_ID + COMMISSION_IDS.indexOf(village) * IDS_A_VILLAGE + worker, role, skills };
}
