import type { Snippet } from 'svelte';
import type { InputOf, ResultOf } from '../../src-main/base/command';
import type { EditorView } from '../../src-main/games/registry';
import { send } from '../state.svelte';

export interface EditorProps<View> {
  readonly view: View;
  /** Which part of a sum the game is, if it is one. */
  readonly part?: number;
  /** Shows another game's editor. */
  readonly editor: Snippet<[EditorView, number]>;
}

type Sender<Commands> = <Name extends keyof Commands & string>(
  name: Name,
  input: InputOf<Commands[Name]>,
  part?: number,
) => Promise<ResultOf<Commands[Name]> | undefined>;

/** Like `send`, for the commands of one kind of game. */
export const senderFor = <Commands>(kind: string): Sender<Commands> =>
  ((name, input, part) => send('game', { kind, name, input, part })) as Sender<Commands>;
