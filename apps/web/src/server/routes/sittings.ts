import { Refusal } from '@blunderdeck/chess';
import {
  actInSitting,
  answerPuzzle,
  drillWeakness,
  resumeSitting,
  startSitting,
  trainingState,
  viewSitting,
} from '@blunderdeck/coach';
import { MOTIFS } from '@blunderdeck/engine/terms';
import { SITTING_ACTIONS, type SittingView } from '@blunderdeck/present';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { actorIn, count, type Env, input } from '../context.ts';
import { type SittingPage, sittingPage } from '../sitting-page.ts';

const sitting = input('param', z.object({ sittingId: count }));
const choice = z
  .object({
    motif: z.enum(MOTIFS),
    playId: count,
    cardIds: z.array(count).max(100),
    weakness: z.string().max(200),
  })
  .partial();

async function shown(c: Context<Env>, view?: SittingView): Promise<SittingPage> {
  if (!view) throw new Refusal('sitting-gone', 'That puzzle has expired.');
  return sittingPage(view, await trainingState(c.var.coach, actorIn(c), view));
}

export const sittings = new Hono<Env>()
  .post('/sittings', input('json', choice), async (c) => {
    const { coach } = c.var;
    const { weakness, ...chosen } = c.req.valid('json');
    return c.json(
      await shown(
        c,
        await (weakness
          ? drillWeakness(coach, actorIn(c), weakness)
          : startSitting(coach, actorIn(c), chosen)),
      ),
    );
  })
  .post('/sittings/resume', async (c) => c.json(await shown(c, await resumeSitting(c.var.coach, actorIn(c)))))
  .get('/sittings/:sittingId', sitting, async (c) =>
    c.json(await shown(c, await viewSitting(c.var.coach, actorIn(c), c.req.valid('param').sittingId))),
  )
  .post(
    '/sittings/:sittingId/answer',
    sitting,
    input('json', z.object({ turn: count, uci: z.string().max(5) })),
    async (c) => {
      const { turn, uci } = c.req.valid('json');
      c.var.limits.spend('answers', actorIn(c).playerId);
      return c.json(
        await shown(c, await answerPuzzle(c.var.coach, actorIn(c), { ...c.req.valid('param'), turn }, uci)),
      );
    },
  )
  .post(
    '/sittings/:sittingId/act',
    sitting,
    input('json', z.object({ turn: count, action: z.enum(SITTING_ACTIONS) })),
    async (c) => {
      const { turn, action } = c.req.valid('json');
      return c.json(
        await shown(
          c,
          await actInSitting(
            c.var.coach,
            actorIn(c),
            { ...c.req.valid('param'), turn },
            action,
            c.var.chat?.audienceOf,
          ),
        ),
      );
    },
  );
