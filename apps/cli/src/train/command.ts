import { Refusal } from '@blunderdeck/chess';
import {
  actInSitting,
  answerPuzzle,
  type Coach,
  closeCoach,
  drillWeakness,
  fitIfDue,
  hasDatabase,
  startSitting,
} from '@blunderdeck/coach';
import type { Motif } from '@blunderdeck/engine/tactics';
import type { Engines } from '@blunderdeck/engine/uci';
import { noCardsWords, RESULT_WORDS, type SittingView } from '@blunderdeck/present';
import { enginesFor, warm } from '../engines.ts';
import { LOCAL_PLAYER, openLocalCoach } from '../local-player.ts';
import type { Settings } from '../settings.ts';
import { print } from '../terminal/output.ts';
import { TERMINAL } from '../terminal/voice.ts';
import { askChoice, type Choice } from './choices.ts';
import { openPrompt, type Prompt } from './prompt.ts';
import { resultScreen, scheduleLine, screenOf } from './screens.ts';

/** Prints what the choice led to. */
async function follow(
  coach: Coach,
  view: SittingView,
  choice: Exclude<Choice, 'quit'>,
): Promise<SittingView> {
  const action = 'action' in choice ? choice.action : undefined;
  const next = await ('move' in choice
    ? answerPuzzle(coach, LOCAL_PLAYER, view, choice.move.uci, { movesOn: true })
    : choice.action === 'plan'
      ? startSitting(coach, LOCAL_PLAYER)
      : actInSitting(coach, LOCAL_PLAYER, view, choice.action));
  if (!action && next.previous) print(`\n${resultScreen(next.previous)}`);
  if (action?.startsWith('drop')) print(RESULT_WORDS.dropped(TERMINAL));
  if (action === 'easy' && next.previous) print(scheduleLine(next.previous));
  else if (action !== 'drop-previous') print(`\n${screenOf(next)}\n`);
  return next;
}

async function sit(coach: Coach, engines: Engines, prompt: Prompt, first: SittingView): Promise<void> {
  print(`\n${screenOf(first)}\n`);
  const engineFailure = Promise.withResolvers<never>();
  for (let view = first; ; ) {
    const asking = askChoice(prompt, view);
    // The engine loads while the player thinks. If it cannot, an answer that needs it would never be graded.
    if (view.kind === 'puzzle') warm(engines).catch(engineFailure.reject);
    const choice = await Promise.race([asking, engineFailure.promise]);
    if (choice === 'quit') return;
    try {
      view = await Promise.race([follow(coach, view, choice), engineFailure.promise]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      print(error.message);
    }
  }
}

export async function run(
  settings: Settings,
  { motif, weakness, cap }: { motif?: Motif; weakness?: string; cap?: number },
): Promise<void> {
  if (cap === undefined && !hasDatabase({ url: settings.DATABASE_URL, dataDir: settings.DATA_DIR })) {
    return print(noCardsWords(TERMINAL));
  }
  const engines = enginesFor({ ...settings, ENGINE_COUNT: 1 });
  const coach = { ...(await openLocalCoach(settings, 'train', { cap })), grader: engines };
  const prompt = openPrompt();
  const leaving = new AbortController();
  let fitting: Promise<void> | undefined;
  try {
    const first = await (weakness === undefined
      ? startSitting(coach, LOCAL_PLAYER, { motif })
      : drillWeakness(coach, LOCAL_PLAYER, weakness));
    const sitting = sit(coach, engines, prompt, first);
    // A long history takes seconds to fit, so that is done while the player thinks, once the engine has loaded.
    const meanwhile = Promise.resolve(first.kind === 'puzzle' && engines.name()).then(() => {
      if (!leaving.signal.aborted) fitting = fitIfDue(coach, LOCAL_PLAYER, leaving.signal);
      return fitting;
    });
    await Promise.race([sitting, meanwhile.then(() => new Promise(() => {}))]);
  } finally {
    leaving.abort();
    await fitting?.catch(() => {});
    prompt.close();
    await closeCoach(coach).finally(() => engines.close());
  }
}
