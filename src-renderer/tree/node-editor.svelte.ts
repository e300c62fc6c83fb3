/** Where a dragged subtree goes: below another node as its last move, or beside it. */
export type Place = 'below' | 'before' | 'after';

export interface NodeAction {
  readonly label: string;
  /** Its shortcut, as it is shown. */
  readonly keys: string;
  run(): unknown;
}

/** What a game's node tools offer to the canvas. */
export interface NodeEditor {
  /** Starts typing at the selected node. */
  edit(): void;
  /** All that can be done there. */
  actions(): NodeAction[];
  move(id: string, target: string, place: Place): unknown;
}

/** Set while the tree on show can be edited. */
export const editing: { editor?: NodeEditor } = $state({});
