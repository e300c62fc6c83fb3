import { raceThrones } from '../race.mjs';
import { fasterThanBaseline } from '../results.mjs';

export default function grundy() {
  const seconds = raceThrones('bench-grundy-26.txt', 'grundy', '--grundy');
  return [fasterThanBaseline('Grundy value, 4 tournaments of 26 vertices', ...seconds, 20)];
}
