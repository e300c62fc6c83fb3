import { basename } from 'node:path';
import { app, dialog, Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import { dispatch, type CommandInput, type CommandName } from '../session/commands';
import { EXAMPLE_LIST } from '../session/examples';
import { LESSONS } from '../session/lessons';
import { TEXT_SCALES, THEMES, type Preferences } from '../session/preferences';
import type { Session } from '../session/session';
import { MODES } from '../session/workspace';
import { CHANNELS, type MenuAction } from './bridge';

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
/** A lone ampersand would mark a menu's access key. */
const literal = (text: string): string => text.replaceAll('&', '&&');

export function buildMenu(window: BrowserWindow, session: Session): Menu {
  const { preferences, documents } = session;
  const { recent, theme, textScale } = preferences.current;
  const run = <Name extends CommandName>(
    label: string,
    name: Name,
    input: CommandInput<Name>,
    accelerator?: string,
  ): Item => ({
    label,
    accelerator,
    click: () => void dispatch(session, name, input),
  });
  const ask = (label: string, action: MenuAction, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => window.webContents.send(CHANNELS.menu, action),
  });
  const prefer = (label: string, change: () => Partial<Preferences>, extra: Item): Item => ({
    label,
    click: () => void session.perform(() => preferences.update(change())),
    ...extra,
  });
  const foldPane = (side: 'left' | 'right') => () => ({
    [side]: { ...preferences.current[side], folded: !preferences.current[side].folded },
  });
  const larger = TEXT_SCALES.find((scale) => scale > textScale) ?? textScale;
  const smaller = TEXT_SCALES.findLast((scale) => scale < textScale) ?? textScale;

  const file: Item[] = [
    ask('New Game…', 'new', 'CmdOrCtrl+N'),
    run('Open…', 'open', {}, 'CmdOrCtrl+O'),
    {
      label: 'Open Recent',
      enabled: recent.length > 0,
      submenu: recent.map((path) => ({
        label: literal(basename(path)),
        click: () => void session.perform(() => documents.open({ path })),
      })),
    },
    { label: 'Examples', submenu: EXAMPLE_LIST.map(({ title }) => run(title, 'openExample', { title })) },
    SEPARATOR,
    ask('Save', 'save', 'CmdOrCtrl+S'),
    ask('Save As…', 'saveAs', 'CmdOrCtrl+Shift+S'),
    ask('Export…', 'export', 'CmdOrCtrl+E'),
    ask('Export Proof…', 'exportProof'),
    SEPARATOR,
    IS_MAC ? { role: 'close' } : { role: 'quit' },
  ];
  const edit: Item[] = [
    ask('Undo', 'undo', 'CmdOrCtrl+Z'),
    ask('Redo', 'redo', 'CmdOrCtrl+Shift+Z'),
    SEPARATOR,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
    SEPARATOR,
    ask('Copy Tree as Picture', 'copyTree', 'CmdOrCtrl+Shift+C'),
    run('Paste as New Game', 'paste', {}, 'CmdOrCtrl+Shift+V'),
  ];
  const view: Item[] = [
    ...MODES.map((mode, index) => run(capitalised(mode), 'setMode', { mode }, `CmdOrCtrl+${index + 1}`)),
    SEPARATOR,
    ask('Fit Tree', 'fit'),
    prefer('Show or Hide Left Pane', foldPane('left'), { accelerator: 'CmdOrCtrl+[' }),
    prefer('Show or Hide Right Pane', foldPane('right'), { accelerator: 'CmdOrCtrl+]' }),
    SEPARATOR,
    prefer('Larger Text', () => ({ textScale: larger }), { accelerator: 'CmdOrCtrl+=' }),
    prefer('Smaller Text', () => ({ textScale: smaller }), { accelerator: 'CmdOrCtrl+-' }),
    prefer('Normal Text', () => ({ textScale: 1 }), { accelerator: 'CmdOrCtrl+0' }),
    {
      label: 'Theme',
      submenu: THEMES.map((each) =>
        prefer(capitalised(each), () => ({ theme: each }), { type: 'radio', checked: each === theme }),
      ),
    },
    { role: 'togglefullscreen' },
  ];
  const help: Item[] = [
    ask('User Guide', 'guide', 'F1'),
    {
      label: 'Lessons',
      submenu: LESSONS.map(({ title }, lesson) => run(title, 'showLesson', { lesson, page: 0 })),
    },
    ask('Keyboard Shortcuts', 'shortcuts', 'CmdOrCtrl+/'),
    SEPARATOR,
    {
      label: 'About Riposte',
      click: () => {
        const detail = `Solves two-player graph games exactly, and shows why the winner wins.\nElectron ${process.versions.electron} · MIT licence`;
        void dialog.showMessageBox(window, { message: `Riposte ${app.getVersion()}`, detail });
      },
    },
  ];
  return Menu.buildFromTemplate([
    ...(IS_MAC ? [{ role: 'appMenu' as const }] : []),
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
    ...(IS_MAC ? [{ role: 'windowMenu' as const }] : []),
    { label: '&Help', role: 'help', submenu: help },
  ]);
}
