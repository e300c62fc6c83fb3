/** Parts of the snapshot, each with its name. */
export type Parts = readonly (readonly [name: string, json: string])[];

/** What the preload script gives the window. Snapshots and results cross as JSON text, which copies fastest. */
export interface Bridge {
  invoke(name: string, input: unknown): Promise<string | undefined>;
  openDropped(file: File): void;
  /** The listener gets everything at once, and then the parts that change. */
  onSnapshot(listener: (parts: Parts) => void): void;
  onMenu(listener: (action: MenuAction) => void): void;
}

/** Menu items that need the page. */
export type MenuAction =
  | 'new'
  | 'save'
  | 'saveAs'
  | 'export'
  | 'exportProof'
  | 'copyTree'
  | 'guide'
  | 'shortcuts'
  | 'fit'
  | 'undo'
  | 'redo';

export const CHANNELS = {
  command: 'command',
  drop: 'drop',
  subscribe: 'subscribe',
  snapshot: 'snapshot',
  menu: 'menu',
};
