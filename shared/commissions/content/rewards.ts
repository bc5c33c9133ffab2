import type { IngredientId } from '../../recipes/content/ingredients';
import type { CommissionId } from './vales';

/** Each comes with those before it, so a village's medals are a count from 0 to 3. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

/** Of a vale's nine: one more than its bronzes, so that a plan takes one idea, and the player picks which. */
export const MEDALS_FOR_A_PLAN = 4;

/** Given with the bronze. */
export const INGREDIENTS_GIVEN: Partial<Record<CommissionId, IngredientId>> = { 'far-sopping': 'blueberry' };

/** In manager's shifts, as every gift is. */
export const GIFTS: Record<Medal, number> = { bronze: 0, silver: 12, gold: 12 };

/** A village with gold runs a bus to the Café, for good. */
export const MANAGER_PERCENT_PER_BUS = 1;
