import { expect } from 'vitest';
import { addUp } from '../../../shared/game/benefits';
import { applyTownAction, townActionSchema } from '../../../shared/town/actions';
import { prestigeForLevel } from '../../../shared/town/levels';
import { answerTownQuery, townQuerySchema } from '../../../shared/town/queries';
import { playRounds } from '../../../shared/town/rounds';
import { experienceForSkill, forEachRole } from '../../../shared/town/skills';
import { newTown } from '../../../shared/town/state';
import { viewTown } from '../../../shared/town/view';

export const MANAGER_PAY = 200;

/** A worker's skills: 1 in every role that is not named. */
export const skilled = (skills = {}) => forEachRole((role) => skills[role] ?? 1);

/** A town, with the context that the rest of the game would give it. */
export function testTown({ level = 1, coins = 1e9, seed = 1, town = newTown(seed) } = {}) {
  town.prestige = Math.max(town.prestige, prestigeForLevel(level));
  const events = [];
  const context = {
    purse: { coins },
    managerPay: MANAGER_PAY,
    benefits: addUp([]).town,
    emit: (event) => events.push(event),
  };
  const send = (action) => applyTownAction(town, townActionSchema.parse(action), context);
  const view = () => viewTown(town, context);

  return {
    town,
    context,
    events,
    send,
    view,
    ask: (query) => answerTownQuery(town, townQuerySchema.parse(query), context),
    building: (id) => view().buildings.find((building) => building.id === id),
    worker: (id) => view().workers.find((worker) => worker.id === id),

    /** Hires somebody, gives them these skills, and returns their id. */
    hire(skills = {}) {
      const [candidate] = town.candidates;
      send({ type: 'hire', candidate: candidate.id });
      const experience = forEachRole((role) => experienceForSkill(skilled(skills)[role]));
      town.workers = town.workers.with(-1, { ...candidate, experience });
      return candidate.id;
    },

    /** Places a building, fills its slots in order, and returns its id. */
    place(building, x, y, ...workers) {
      send({ type: 'place', building, x, y });
      const { id } = events.at(-1);
      workers.forEach((worker, slot) => send({ type: 'assign', worker, building: id, slot }));
      return id;
    },

    play(rounds) {
      for (let left = rounds; left > 0;) left -= playRounds(town, left, context);
    },

    expectRefusal(action, id, values) {
      const before = structuredClone({ town, purse: context.purse, events });
      expect(() => send(action)).toRefuse(id, values);
      expect({ town, purse: context.purse, events }).toEqual(before);
    },
  };
}
