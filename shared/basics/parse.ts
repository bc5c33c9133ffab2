import * as z from 'zod';
import { isPhrase, msg, withValues, type Message, type Phrase } from '../text/phrase';
import { Refusal } from './refusal';

const LONGEST_PATH = 120;

/** What a schema's own check says when it fails: `.refine(isOnFloor, fault(msg('the player is not on the floor')))`. */
export function fault(reason: Phrase): { params: { reason: Phrase } } {
  return { params: { reason } };
}

/** Checks data from outside. `complaint` has a {fault} in it, for where the data is wrong and how. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  id: string,
  complaint: Message,
): z.output<Schema> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const where = z.core.toDotPath(issue?.path ?? []).slice(0, LONGEST_PATH);
  const what = describeIssue(issue);
  const fault = where ? msg('{where}: {what}', { where, what }) : what;
  throw new Refusal(id, withValues(complaint, { fault }));
}

/** zod's own wording is English, and for programmers. */
function describeIssue(issue: z.core.$ZodIssue | undefined): Phrase {
  switch (issue?.code) {
    case 'custom':
      return isPhrase(issue.params?.reason) ? issue.params.reason : msg('it is not allowed');
    case 'invalid_type':
      return msg('it is missing, or not the right kind of thing');
    case 'too_big':
      return msg('it is over the limit of {limit}', { limit: Number(issue.maximum) });
    case 'too_small':
      return msg('it is under the limit of {limit}', { limit: Number(issue.minimum) });
    case 'invalid_format':
      return msg('it is not written as it should be');
    default:
      return msg('it is nothing that this version of the game knows');
  }
}
