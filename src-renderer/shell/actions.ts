import type { MenuAction } from '../../src-main/app/bridge';
import { app, send, ui } from '../state.svelte';

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text');

/** In a text field, undo means the typing; in a game, the last move; elsewhere, the last edit. */
export function travel(direction: 'undo' | 'redo'): void {
  if (isTextField(document.activeElement) && document.execCommand(direction)) return;
  if (app.head.mode === 'play') void send(direction === 'undo' ? 'takeBack' : 'replay');
  else void send(direction);
}

/** Outside the grid, a field reports its text on losing the focus, which a shortcut does not take from it. */
function save(asNew: boolean): void {
  const field = document.activeElement;
  if (field instanceof HTMLElement && isTextField(field) && !field.closest('[role=grid]')) {
    field.blur();
    field.focus();
  }
  void send('save', { asNew });
}

export function onMenu(action: MenuAction): void {
  if (action === 'undo' || action === 'redo') travel(action);
  else if (action === 'save' || action === 'saveAs') save(action === 'saveAs');
  else if (action === 'fit') ui.fits++;
  else if (action === 'copyTree') {
    const picture = {
      format: 'png',
      palette: 'colour',
      transparent: false,
      heading: true,
      notes: true,
      scale: 2,
    } as const;
    void send('copyExport', { subject: 'tree', scope: 'visible', values: 'shown', ...picture });
  } else ui.dialog = action;
}

/** A paste that no field or grid takes is read as a game. */
export function onPaste(event: ClipboardEvent): void {
  if (!event.defaultPrevented && !isTextField(event.target) && !ui.dialog) void send('paste');
}
