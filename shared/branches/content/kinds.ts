import { BRANCH_MACHINE_IDS, type ProducerId } from '../../kitchen/content/items';

/** The machines in four sets, which make about as much as each other in a grown Kitchen. */
export const KINDS = {
  old: ['autoClicker', 'fryer', 'glazer'],
  middling: ['conveyor', 'robot', 'orchard'],
  deep: ['volcano', 'portal'],
  newest: ['planet', ...BRANCH_MACHINE_IDS],
} satisfies Record<string, ProducerId[]>;
