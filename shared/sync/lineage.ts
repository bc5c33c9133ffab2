import * as z from 'zod';
import { addCapped } from '../basics/counting';
import { countSchema, momentSchema } from '../basics/schemas';

/** Forgetting a mark is always safe: at worst the player is asked about a game that they have left behind. */
const MOST_MARKS = 100;
/** So that passing over one long Career does not push out every other verdict. */
const MOST_PASSED_AT_ONCE = 20;

const idSchema = z.string().min(1).max(40);

/**
 * A point in a game's past: so many actions into a sitting. A sitting is one computer's unbroken play of one game.
 * A count for each computer would not do: a copied or restored folder would use the same numbers twice.
 */
const markSchema = z.object({ sitting: idSchema, actions: countSchema });
type Mark = z.output<typeof markSchema>;

/** Play that the player has given up. A later answer has a higher round. Round 0 is a reset, import or restore. */
const verdictSchema = markSchema.extend({ round: countSchema });
type Verdict = z.output<typeof verdictSchema>;

/** What the player did to arrive at a game, which tells whether it is ahead of another. Lists are oldest first. */
export const lineageSchema = z.object({
  career: idSchema,
  latest: markSchema,
  earlier: z.array(markSchema).max(MOST_MARKS),
  passedOver: z.array(verdictSchema).max(MOST_MARKS),
  /** When the latest action was. It is shown, and never compared. */
  playedAt: momentSchema.nullable(),
});
export type Lineage = z.output<typeof lineageSchema>;

export function newLineage(career: string, actions = 0): Lineage {
  return { career, latest: { sitting: career, actions }, earlier: [], passedOver: [], playedAt: null };
}

export function withAction(lineage: Lineage, sitting: string, playedAt: number): Lineage {
  const { latest, earlier } = lineage;
  if (latest.sitting === sitting)
    return { ...lineage, playedAt, latest: { sitting, actions: latest.actions + 1 } };
  return {
    ...lineage,
    playedAt,
    latest: { sitting, actions: 1 },
    earlier: [...earlier, latest].slice(-MOST_MARKS),
  };
}

/** Whether everything done up to `mark` went into this game. */
export function holds({ latest, earlier }: Lineage, mark: Mark): boolean {
  return reaches(latest, mark) || earlier.some((own) => reaches(own, mark));
}

/** The latest round in which `mark` was passed over, or -1. */
export function roundAgainst({ passedOver }: Lineage, mark: Mark): number {
  return latestRound(passedOver.filter((verdict) => reaches(verdict, mark)));
}

/** The player was shown both, and chose. */
export function chosenOver(chosen: Lineage, other: Lineage): Lineage {
  const round = Math.max(0, latestRound([...chosen.passedOver, ...other.passedOver]));
  return passingOver(chosen, other, addCapped(round, 1));
}

/** The player put one game in another's place, by a reset, import or restore. */
export function inPlaceOf(incoming: Lineage, outgoing: Lineage): Lineage {
  return passingOver(incoming, outgoing, 0);
}

/**
 * Takes on the verdicts of games that this one is level with or ahead of. Where each of those stands is
 * remembered longest, so that a computer which has been off for a year is still known to be behind.
 */
export function mindful(lineage: Lineage, behind: Lineage[]): Lineage {
  const isInUse = ({ sitting }: Mark) => behind.some(({ latest }) => latest.sitting === sitting);
  const inUseLast = <Kind extends Mark>(marks: Kind[]) =>
    marks.toSorted((a, b) => Number(isInUse(a)) - Number(isInUse(b)));
  const verdicts = [...behind, lineage].flatMap(({ passedOver }) => passedOver);
  return withVerdicts({ ...lineage, earlier: inUseLast(lineage.earlier) }, inUseLast(verdicts));
}

/** Changes with every action and every answer: with all that other computers need to hear of. */
export function editionOf({ latest, passedOver }: Lineage): string {
  return [latest.sitting, latest.actions, latestRound(passedOver)].join();
}

function passingOver(kept: Lineage, other: Lineage, round: number): Lineage {
  const given = [...other.earlier, other.latest].filter((mark) => !holds(kept, mark));
  const verdicts = given.slice(-MOST_PASSED_AT_ONCE).map((mark) => ({ ...mark, round }));
  return withVerdicts(kept, [...kept.passedOver, ...other.passedOver, ...verdicts]);
}

/** Leaves out any verdict on play that the game holds after all, or that another verdict covers. */
function withVerdicts(lineage: Lineage, verdicts: Verdict[]): Lineage {
  const covers = (wider: Verdict, narrower: Verdict) =>
    reaches(wider, narrower) && wider.round >= narrower.round;
  let kept: Verdict[] = [];
  for (const verdict of verdicts.filter((each) => !holds(lineage, each))) {
    kept = kept.filter((other) => !covers(verdict, other));
    if (!kept.some((other) => covers(other, verdict))) kept.push(verdict);
  }
  return { ...lineage, passedOver: kept.slice(-MOST_MARKS) };
}

function reaches(further: Mark, mark: Mark): boolean {
  return further.sitting === mark.sitting && further.actions >= mark.actions;
}

function latestRound(verdicts: Verdict[]): number {
  return Math.max(-1, ...verdicts.map(({ round }) => round));
}
