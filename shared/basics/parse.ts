import * as z from 'zod';
import { Refusal } from './refusal';

const LONGEST_REASON = 200;

/** Checks data from outside. The refusal reads "`complaint` (where: what is wrong)." */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  complaint: string,
): z.output<Schema> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const reason = [z.core.toDotPath(issue?.path ?? []), issue?.message].filter(Boolean).join(': ');
  throw new Refusal(`${complaint} (${reason.slice(0, LONGEST_REASON)}).`);
}
