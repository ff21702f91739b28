import { answerTo } from '../../../e2e/gestures.ts';
import type { Interaction, Message, User } from '../../../stand-ins/discord/index.ts';
import type { OptionValues } from '../../../stand-ins/discord/input/commands.ts';
import type { Match } from '../../../stand-ins/discord/model/match.ts';
import type { Visit } from '../club.ts';
import type { Kind } from '../targets.ts';

interface Expected {
  /** By default, a tap. */
  kind?: Kind;
  /** By default, an answer with a button or a menu, which no refusal or error has. */
  shows?: Match;
}

/** The actions that have been timed, such as `/help`. */
export const timedActions = new Set<string>();

async function answered(interaction: Interaction, shows?: Match): Promise<Message> {
  timedActions.add(interaction.action);
  if (shows) return interaction.waitFor(shows);
  const message = await answerTo(interaction);
  if (message.buttons.length + message.menus.length === 0) throw new Error(`It got:\n${message}`);
  return message;
}

/** One person's timed gestures, each until its answer arrives. */
export class Hands {
  readonly #visit: Visit;
  readonly #user: User;

  constructor(visit: Visit, user: User = visit.user) {
    this.#visit = visit;
    this.#user = user;
  }

  do(
    feature: string,
    act: () => Interaction | Promise<Interaction>,
    { kind = 'tap', shows }: Expected = {},
  ): Promise<Message> {
    return this.#visit.time(feature, kind, async () => answered(await act(), shows));
  }

  run(command: string, options: OptionValues = {}, expected?: Expected): Promise<Message> {
    const feature = `\`${[command, ...Object.keys(options)].join(' ')}\``;
    return this.do(feature, () => this.#user.run(this.#visit.hall, command, options), expected);
  }

  press(place: string, message: Message, label: string, expected?: Expected): Promise<Message> {
    return this.do(`${place}: ${label}`, () => this.#user.click(message, label), expected);
  }

  /** Picks the first option of the menu whose id starts with `action`. */
  pick(feature: string, message: Message, action: string, expected?: Expected): Promise<Message> {
    const menu = message.menus.find(({ customId }) => customId.startsWith(action));
    return this.do(
      feature,
      () => this.#user.forge(message, menu?.customId ?? '', [menu?.options[0]?.value ?? '']),
      expected,
    );
  }
}
