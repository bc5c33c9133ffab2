import type { PrivilegeId } from '../../../shared/branches/content/privileges';
import type { PrivilegeView } from '../../../shared/branches/rosettes/view';

type Tree = readonly Pick<PrivilegeView, 'id' | 'after' | 'price'>[];

export type Standing = 'held' | 'adding' | 'givingBack' | 'free';

/** A privilege and all that it grows from. */
function stemOf(tree: Tree, id: PrivilegeId | null | undefined): Tree {
  const privilege = tree.find((one) => one.id === id);
  return privilege ? [privilege, ...stemOf(tree, privilege.after)] : [];
}

/** Adding one adds all that it grows from, and removing one removes all that grows from it. */
export function toggled(tree: Tree, draft: readonly PrivilegeId[], id: PrivilegeId): PrivilegeId[] {
  if (draft.includes(id)) return draft.filter((kept) => stemOf(tree, kept).every((one) => one.id !== id));
  return [
    ...draft,
    ...stillNeeded(tree, draft, id)
      .map((one) => one.id)
      .toReversed(),
  ];
}

/** All that would have to be added to the draft for it to hold this one. */
export function stillNeeded(tree: Tree, draft: readonly PrivilegeId[], id: PrivilegeId): Tree {
  return stemOf(tree, id).filter((one) => !draft.includes(one.id));
}

export function standingOf(
  id: PrivilegeId,
  held: readonly PrivilegeId[],
  draft: readonly PrivilegeId[],
): Standing {
  if (held.includes(id)) return draft.includes(id) ? 'held' : 'givingBack';
  return draft.includes(id) ? 'adding' : 'free';
}
