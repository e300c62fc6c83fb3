import type { Mover } from '../../src-main/core/rules';

export const grouped = (count: number): string => count.toLocaleString('en');

export const playerName = (mover: Mover): string => (mover === 'chance' ? 'Chance' : `Player ${mover}`);
