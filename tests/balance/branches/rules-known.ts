import { BRANCH_MACHINE_IDS } from '../../../shared/kitchen/content/items';
import type { Kitchen } from '../../../shared/kitchen/state';
import { PRIVILEGES } from '../../../shared/branches/content/privileges';
import type { Branches } from '../../../shared/branches/state';

/** A branch's twist and machine, and each privilege but those that only raise what everything makes. */
export function rulesOfBranches({ here, privileges }: Branches, { branch }: Kitchen): string[] {
  return [
    ...(here.site === 'home' ? [] : [`twist of ${here.site}`]),
    ...BRANCH_MACHINE_IDS.filter((id) => branch.run.machines[id]).map((id) => `machine ${id}`),
    ...privileges.filter((id) => PRIVILEGES[id].leeway).map((id) => `privilege ${id}`),
  ];
}
