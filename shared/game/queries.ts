import * as z from 'zod';
import { homesFor, residentChanges, type HomeOption, type ResidentChange } from '../regulars/homes/previews';
import { residentsOf } from '../regulars/homes/residents';
import { characterIdSchema } from '../regulars/state';
import { outcomeOf } from '../town/plans';
import { writePostcard } from '../town/postcards';
import type { Preview } from '../town/preview';
import { answerTownQuery, townQuerySchema, type TownAnswers } from '../town/queries';
import { townContext } from './context';
import { tradesOfPlan, type Trades } from './district-trades';
import { ignoreEvents } from './events';
import { neighbourhoodOf } from './neighbourhood';
import { sightsOf } from './postcard-sights';
import type { Game } from './state';

/** The Town's own queries, and those about the regulars who live in it. */
export const townQuestionSchema = z.discriminatedUnion('type', [
  ...townQuerySchema.options,
  z.strictObject({ type: z.literal('homes'), who: characterIdSchema }),
]);
export type TownQuestion = z.output<typeof townQuestionSchema>;

export interface TownReplies extends TownAnswers {
  preview: Preview & Partial<Trades> & { residents?: ResidentChange[] };
  homes: HomeOption[];
}

/** Changes nothing. */
export function askTown<Question extends TownQuestion>(
  game: Game,
  question: Question,
): TownReplies[Question['type']];
export function askTown({ career }: Game, question: TownQuestion): TownReplies[keyof TownReplies] {
  const { town, regulars } = career;
  const now = neighbourhoodOf(town);
  if (question.type === 'homes')
    return regulars ? homesFor(residentsOf(regulars, now), question.who, now) : [];
  if (question.type === 'postcard') return writePostcard(town, question.suggestedName, sightsOf(career));
  const context = townContext(career, ignoreEvents);
  if (question.type !== 'preview') return answerTownQuery(town, question, context);

  const preview = answerTownQuery(town, question, context);
  if (!preview.possible) return preview;
  const outcome = outcomeOf(town, question.plan);
  return {
    ...preview,
    ...(regulars && { residents: residentChanges(regulars, now, { ...now, buildings: outcome.buildings }) }),
    ...(career.districts && tradesOfPlan(career, question.plan, outcome)),
  };
}
