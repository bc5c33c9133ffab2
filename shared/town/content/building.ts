import { msg, msgFor, type Message } from '../../text/phrase';
import type { Role, Slot } from './roles';

export type Family = 'basic' | 'union-friendly' | 'corporate' | 'start-up' | 'service';

export const FAMILIES: Record<Family, { name: Message; way: Message }> = {
  basic: {
    name: msgFor('family of buildings', 'Basic'),
    way: msg('Cheap, simple and useful almost anywhere.'),
  },
  'union-friendly': {
    name: msgFor('family of buildings', 'Union-Friendly'),
    way: msg('Looks after workers: they learn faster and cost less.'),
  },
  corporate: {
    name: msgFor('family of buildings', 'Corporate'),
    way: msg('Big staffs, at their best in a cluster.'),
  },
  'start-up': {
    name: msgFor('family of buildings', 'Start-Up'),
    way: msg('Brilliant with the right neighbours, poor with the wrong ones.'),
  },
  service: {
    name: msgFor('family of buildings', 'Service'),
    way: msg('Reaches far and helps everyone else.'),
  },
};

/** Some of the buildings, picked out by one thing that they share. */
export type Group<Type extends string> =
  | { by: 'type'; types: readonly Type[] }
  | { by: 'family'; families: readonly Family[] }
  | { by: 'role'; role: Role }
  | { by: 'automated' };

/** Conditions and tallies look at the other buildings in range, manned or not. */
export interface Condition<Type extends string> {
  needs: 'some' | 'none';
  of: Group<Type>;
}

export interface Tally<Type extends string> {
  /** Every building counted, or only how many different types or families there are. */
  count: 'buildings' | 'types' | 'families';
  of?: Group<Type>;
  most?: number;
}

/**
 * One line of a building's effect panel. Only what a building does for itself can have a tally, so
 * all givers of a type give alike, and it cannot matter which three of them count.
 */
export type Effect<Type extends string> = { amount: number } & (
  | { keyword: 'reach' | 'staff' }
  | { keyword: 'prestige' | 'teamwork' | 'training'; to?: Group<Type>; when?: Condition<Type> }
  | { keyword: 'pride' | 'flair'; each?: Tally<Type>; when?: Condition<Type> }
  | { keyword: 'gifts' | 'workerCost'; when?: Condition<Type> }
);

export type Requirement<Type extends string> = { count: number } & ({ role: Role } | { building: Type });

/** A row of the catalogue, which checks every `Type` named here against its own keys. */
export interface BuildingRow<Type extends string> {
  name: Message;
  /** "a Container". Needed once another building's effect wants one in range. */
  indefinite?: Message;
  /** "2 Banks". Needed once another building requires some. */
  counted?: Message;
  family: Family;
  level: number;
  cost: number;
  base: number;
  range: number;
  /** None means automated. */
  slots: readonly Slot[];
  effects: readonly Effect<Type>[];
  requires?: readonly Requirement<Type>[];
  /** One true, plain thing about such a workplace. */
  description: Message;
}

export type BuildingRows = Record<string, BuildingRow<string>>;

export const types = <const Type extends string>(...list: Type[]) => ({ by: 'type', types: list }) as const;
export const families = (...list: Family[]) => ({ by: 'family', families: list }) as const;
export const employing = (role: Role) => ({ by: 'role', role }) as const;
export const AUTOMATED = { by: 'automated' } as const;

export const near = <const Of>(of: Of) => ({ needs: 'some', of }) as const;
export const awayFrom = <const Of>(of: Of) => ({ needs: 'none', of }) as const;
export const upTo = <const Of>(most: number, of: Of) => ({ count: 'buildings', of, most }) as const;
