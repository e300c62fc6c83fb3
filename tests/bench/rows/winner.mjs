import { raceThrones } from '../race.mjs';
import { fasterThanBaseline } from '../results.mjs';

export default function winner() {
  const seconds = raceThrones('bench-winner-28.txt', 'winner');
  return [fasterThanBaseline('Thrones winner, 4 tournaments of 28 vertices', ...seconds, 40)];
}
