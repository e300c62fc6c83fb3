import type { Mover } from '../../src-main/core/rules';

export { grouped } from '../../src-main/base/words';

export const playerName = (mover: Mover): string => (mover === 'chance' ? 'Chance' : `Player ${mover}`);

export const CTRL = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';
