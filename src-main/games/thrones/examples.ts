import type { Example } from '../kind';
import { fromTriangle } from './formats/triangle';
import { paleyTournament, randomTournament } from './generate';
import { thronesSpec } from './spec';

export const THRONES_EXAMPLES: readonly Example[] = [
  {
    title: 'Williams, Figure 4.1',
    blurb: 'Five kings and an heir',
    game: () => thronesSpec(fromTriangle('110001110111111')),
  },
  {
    title: 'Williams, Figure 4.6',
    blurb: 'Any vertex may be deleted',
    game: () => thronesSpec(fromTriangle('111000110010011'), 'any'),
  },
  {
    title: 'Where parity fails',
    blurb: 'The smallest counterexample to the parity rule',
    game: () => thronesSpec(fromTriangle('110001101110111')),
  },
  {
    title: 'Three kings',
    blurb: 'Rock, paper, scissors',
    game: () => thronesSpec(fromTriangle('101')),
  },
  {
    title: 'Paley tournament',
    blurb: 'Seven vertices, all alike',
    game: () => thronesSpec(paleyTournament(7)),
  },
  {
    title: 'Twelve vertices',
    blurb: 'Random',
    game: () => thronesSpec(randomTournament(12, 1)),
  },
  {
    title: 'Twenty-four vertices',
    blurb: 'Random',
    game: () => thronesSpec(randomTournament(24, 1)),
  },
];
