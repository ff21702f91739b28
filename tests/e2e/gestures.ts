import type { Channel, Interaction, Message, User } from '../stand-ins/discord/index.ts';
import type { LichessGameSetup } from '../stand-ins/lichess-game.ts';
import type { World } from './world.ts';

/** The message that the bot sent or edited in answer, whatever it says. */
export function answerTo(interaction: Interaction): Promise<Message> {
  return interaction.waitFor(() => interaction.resultMs !== undefined);
}

/** Presses each button in turn. Gives the last answer's text. */
export async function tap(player: User, message: Message, ...buttons: string[]): Promise<string> {
  let text = message.text;
  for (const label of buttons) text = (await answerTo(player.click(message, label))).text;
  return text;
}

export function labels(message: Message): string[] {
  return message.buttons.map(({ label }) => label);
}

/** Links the Lichess account of the player's own name. */
export async function linkLichess(
  { lichess }: World,
  player: User,
  channel: Channel,
  { verify = true, follow = true } = {},
): Promise<Message> {
  lichess.addUser(player.name);
  const account = await player
    .run(channel, '/link', { site: 'Lichess', username: player.name })
    .waitFor('deck-');
  lichess.addUser(player.name, { bio: /deck-\w+/.exec(account.text)?.[0] });
  if (verify) await tap(player, account, 'Verify');
  if (follow) await tap(player, account, 'Follow new games');
  return account;
}

/** Plays the games over the next 13 hours, and waits until following has reviewed them. Gives their links. */
export async function followGames(world: World, games: LichessGameSetup[]): Promise<string[]> {
  await world.passHours(1);
  const links = games.map((game) => world.lichess.addGame(game).link);
  await world.passHours(12);
  await world.settled();
  return links;
}
