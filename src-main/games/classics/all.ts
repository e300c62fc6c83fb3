import { chomp } from './chomp';
import { coins } from './coins';
import { connectFour } from './connect-four';
import { domineering } from './domineering';
import { geography } from './geography';
import { hex } from './hex';
import { hexapawn } from './hexapawn';
import { kayles } from './kayles';
import { octal } from './octal';
import { subtraction } from './subtraction';
import { ticTacToe } from './tic-tac-toe';

export const CLASSICS = [
  ticTacToe,
  connectFour,
  hex,
  chomp,
  domineering,
  hexapawn,
  subtraction,
  kayles,
  octal,
  coins,
  geography,
];
