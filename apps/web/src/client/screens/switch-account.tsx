import type { VNode } from 'preact';
import { Failure } from '../api.ts';
import { useTask } from '../ui/hooks.ts';
import { Empty, Problem, Screen } from '../ui/states.tsx';
import { beginVisit, dropLink, type Visit } from '../visit.ts';

const UNNAMED = "the terminal's player";

export function SwitchAccount({ visit, onAnswer }: { visit: Visit; onAnswer(visit: Visit): void }): VNode {
  const task = useTask();
  const [own, other] = [visit.name || UNNAMED, visit.otherAccount || UNNAMED];
  // Two accounts can have one display name, and anyone can take a player's.
  const areNamesakes = own === other;
  function stay(): void {
    // The page that the link leads to is the other player's too.
    dropLink('/');
    onAnswer({ ...visit, otherAccount: undefined });
  }
  async function change(): Promise<void> {
    const next = await beginVisit({ switches: true });
    if (next.refusal) throw new Failure('link-spent', next.refusal);
    onAnswer(next);
  }
  return (
    <Screen title="Switch account" hidesTitle>
      <Empty icon="key" title={areNamesakes ? 'Switch to another account?' : `Switch to ${other}?`}>
        <p>
          You are signed in as <strong>{own}</strong>, and this link is for a different account
          {areNamesakes && ' with the same name'}. If you switch, games that you add go to that account.
          Switch only if it is yours.
        </p>
        <Problem failure={task.failure} />
        <div class="actions">
          {task.failure?.code !== 'link-spent' && (
            <button type="button" class="button" disabled={task.isBusy} onClick={() => task.run(change)}>
              Switch account
            </button>
          )}
          <button type="button" class="button main" disabled={task.isBusy} onClick={stay}>
            {areNamesakes ? 'Stay in this account' : `Stay as ${own}`}
          </button>
        </div>
      </Empty>
    </Screen>
  );
}
