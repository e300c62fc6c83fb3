// The entry point of the session's thread. However long a command takes here, the window and its menus stay alive.
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { dispatch } from './dispatch';
import { EXAMPLE_LIST } from './document/examples';
import type { Host } from './host';
import { LESSON_TITLES } from './lessons/bundled';
import type { Preferences } from './preferences';
import { Publisher, type Parts } from './publisher';
import { Session } from './session';
import { offeredModes, type Head } from './snapshot';

export interface MenuState {
  readonly preferences: Pick<Preferences, 'theme' | 'textScale' | 'recent'>;
  readonly modes: Head['modes'];
  readonly examples: readonly string[];
  readonly lessons: readonly string[];
}

/** What this thread may ask of the one that owns the window. */
export interface Desktop extends Host {
  publish(parts: Parts): void;
  showMenu(state: MenuState): void;
}

/** What that one may ask of this. Unlike a command, these may carry a path. */
export type SessionCalls = typeof calls;

const calls = {
  async command(name: unknown, input: unknown): Promise<string | undefined> {
    const result = await dispatch(session, name, input);
    // By the time a command answers, its effects have been published.
    publisher.flush();
    return JSON.stringify(result);
  },
  pageLoaded: () => publisher.restart(),
  pageCrashed(): void {
    publisher.stop();
    session.notices.show('error', 'The window crashed and has been reloaded. Your study is as you left it.');
  },
  recover: () => session.recover(),
  open: (path: string) => session.perform(() => session.importer.open({ path })),
  prefer: (change: Partial<Preferences>) => session.perform(() => session.preferences.update(change)),
  close: () => session.close(),
  notice: () => session.notices.current,
};

const port = parentPort as MessagePort;
const desktop = createBirpc<Desktop, SessionCalls>(calls, {
  post: (message) => port.postMessage(message),
  on: (receive) => void port.on('message', receive),
  eventNames: ['publish', 'showMenu', 'logFault'],
  // A dialog stays open for as long as the user likes.
  timeout: -1,
});

let menuShown = '';

function updateMenu(): void {
  const { theme, textScale, recent } = session.preferences.current;
  const preferences = { theme, textScale, recent };
  const modes = offeredModes(session.workspace);
  const wanted = JSON.stringify([preferences, modes]);
  if (wanted === menuShown) return;
  menuShown = wanted;
  const examples = EXAMPLE_LIST.map(({ title }) => title);
  void desktop.showMenu({ preferences, modes, examples, lessons: LESSON_TITLES });
}

const session: Session = new Session(desktop, workerData as string, (scope) => {
  publisher.request(scope);
  updateMenu();
});
const publisher: Publisher = new Publisher(session, (parts) => void desktop.publish(parts));
