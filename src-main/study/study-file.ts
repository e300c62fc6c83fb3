import * as v from 'valibot';
import { InputError, OutOfReachError } from '../base/errors';
import { ALGORITHMS, ORDERS, TIES } from '../core/search/steps';
import { VIEWS } from '../core/tree/views';
import { DIRECTIONS } from '../figures/tree/figure';
import { FOREIGN_JSON } from '../formats/json';
import { MAX_FILE_BYTES } from '../formats/limits';
import { tidyName } from '../formats/names';
import { gameFromJson, gameToJson, NEWEST_VERSION, versionFor, type GameSpec } from '../games/registry';
import { FIRST_STEP, FIRST_VIEW, QUESTIONS, type LessonStep, type ProofPlace, type Study } from './study';

const FORMAT = 'riposte-study';

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const LineSchema = v.pipe(v.array(v.string()), v.readonly());
const listOf = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<readonly v.InferOutput<Item>[]> =>
  v.array(item);

const Header = v.object({ format: v.literal(FORMAT), version: v.pipe(Whole, v.minValue(1)) });

const Place = v.object({
  method: v.picklist(['cases', 'table']),
  exercise: v.boolean(),
  side: v.optional(v.picklist([1, 2])),
  from: v.optional(LineSchema),
  premise: v.optional(Whole),
  replies: v.optional(v.record(v.string(), v.string())),
  revealed: v.optional(listOf(v.string())),
  helped: v.optional(listOf(v.string())),
  lemma: LineSchema,
  step: Whole,
  closed: listOf(v.string()),
  cell: v.pipe(v.string(), v.digits()),
});

/** The first release knows only places in the main proof. It passes over any other, which is kept apart. */
const storedPlace = (place: ProofPlace): object =>
  place.from || place.premise
    ? { ...FIRST_STEP, method: place.method, exercise: place.exercise, detour: place }
    : place;

const Places = {
  view: v.optional(
    v.object({
      view: v.picklist(VIEWS),
      depth: v.nullable(Whole),
      focus: LineSchema,
      selected: LineSchema,
      folds: listOf(v.object({ line: LineSchema, shown: v.union([Whole, v.literal('open')]) })),
      trails: listOf(LineSchema),
      direction: v.optional(v.picklist(DIRECTIONS)),
      pictures: v.optional(v.boolean()),
      once: v.optional(v.boolean()),
    }),
  ),
  proof: v.optional(v.object({ ...Place.entries, detour: v.optional(Place) })),
  search: v.optional(
    v.object({
      algorithm: v.picklist(ALGORITHMS),
      ties: v.picklist(TIES),
      order: v.picklist(ORDERS),
      step: Whole,
      entries: v.optional(
        v.record(
          v.string(),
          v.partial(v.object({ value: v.string(), alpha: v.string(), beta: v.string(), isCut: v.boolean() })),
        ),
      ),
    }),
  ),
};

const Notes = listOf(v.object({ line: LineSchema, text: v.string() }));

const Body = v.object({
  title: v.optional(v.string(), 'Untitled'),
  game: v.unknown(),
  notes: v.optional(Notes, []),
  mode: v.optional(v.picklist(['explore', 'prove']), 'explore'),
  ...Places,
  /** A step names its game by its place in `games`, since many steps have the same. */
  lesson: v.optional(
    v.object({
      games: v.array(v.unknown()),
      notes: v.optional(v.array(Notes), []),
      page: v.optional(Whole),
      steps: v.array(
        v.object({
          game: Whole,
          mode: v.picklist(['explore', 'prove', 'play', 'search']),
          ...Places,
          text: v.string(),
          question: v.optional(v.picklist(QUESTIONS)),
        }),
      ),
    }),
  ),
  conjectures: v.optional(
    listOf(
      v.object({
        hypothesis: v.string(),
        conclusion: v.string(),
        rules: v.optional(v.string(), 'kings'),
        misere: v.optional(v.boolean(), false),
      }),
    ),
  ),
});

function lessonFrom(
  { steps }: NonNullable<v.InferOutput<typeof Body>['lesson']>,
  specs: readonly GameSpec[],
): LessonStep[] {
  return steps.map(({ game, view = FIRST_VIEW, proof = FIRST_STEP, ...rest }, index) => {
    if (game >= specs.length)
      throw new InputError(`This study is damaged: step ${index + 1} of its lesson has no game.`);
    return { ...rest, game: specs[game], view, proof };
  });
}

function storedLesson({ lesson: steps = [], game: shown, otherNotes, page }: Study): object {
  const games = [...new Set(steps.map(({ game }) => game))];
  return {
    games: games.map(gameToJson),
    notes: games.map((game) => (game === shown ? [] : (otherNotes?.get(game) ?? []))),
    page,
    steps: steps.map(({ game, proof, ...rest }) => ({
      game: games.indexOf(game),
      ...rest,
      proof: rest.mode === 'prove' ? proof : undefined,
    })),
  };
}

function checked<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(
    `This study is damaged at ${v.getDotPath(issue) ?? 'its top level'}: ${tidyName(issue.message.slice(0, 200))}.`,
  );
}

export function parseStudy(text: string): Study {
  if (!text.includes('"riposte-')) throw new InputError(FOREIGN_JSON);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `This study is damaged or cut short: ${error instanceof Error ? tidyName(error.message) : 'it is not JSON'}.`,
    );
  }
  const { version } = checked(Header, json);
  if (version > NEWEST_VERSION) {
    throw new InputError(
      `This study was saved by a newer Riposte (format ${version}; this one reads up to ${NEWEST_VERSION}). Update Riposte to open it. The file has not been changed.`,
    );
  }
  const { game, view = FIRST_VIEW, proof, lesson, ...rest } = checked(Body, json);
  const specs = lesson?.games.map(gameFromJson) ?? [];
  // A step knows that its game is on show by its being the same object.
  const shared = lesson?.games.findIndex((each) => JSON.stringify(each) === JSON.stringify(game)) ?? -1;
  return {
    ...rest,
    game: shared >= 0 ? specs[shared] : gameFromJson(game),
    view,
    proof: proof?.detour ?? proof ?? FIRST_STEP,
    ...(lesson?.steps.length && {
      lesson: lessonFrom(lesson, specs),
      otherNotes: new Map(specs.map((spec, index) => [spec, lesson.notes.at(index) ?? []])),
      page: lesson.page,
    }),
  };
}

/** One field to a line keeps the file short, and its changes easy to compare. */
export function studyText(study: Study): string {
  const { title, game, notes, mode, view, proof, search, lesson = [], conjectures = [] } = study;
  const fields = {
    format: FORMAT,
    // The first release would open a lesson as a bare game, and drop its steps or conjectures on saving.
    version: lesson.length + conjectures.length > 0 ? NEWEST_VERSION : versionFor(game),
    title,
    game: gameToJson(game),
    notes,
    mode,
    view,
    proof: storedPlace(proof),
    ...(search && { search }),
    ...(lesson.length > 0 && { lesson: storedLesson(study) }),
    ...(conjectures.length > 0 && { conjectures }),
  };
  const lines = Object.entries(fields).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  const bytes = lines.reduce((sum, line) => sum + Buffer.byteLength(line) + ',\n'.length, '{\n}'.length);
  if (bytes > MAX_FILE_BYTES) {
    throw new OutOfReachError(
      `This study would be larger than the ${MAX_FILE_BYTES / 2 ** 20} MiB that can be opened. Shorten its notes.`,
    );
  }
  return `{\n${lines.join(',\n')}\n}\n`;
}
