import type { DailySettings } from '@blunderdeck/coach';
import type { APIButtonComponent } from 'discord.js';
import { id } from '../layout/ids.ts';
import { button, row, type Screen, screen, text } from '../layout/screen.ts';
import { literal, small } from '../layout/words.ts';

export function dailyOffer(label = 'DM me daily puzzles'): APIButtonComponent {
  return button(label, id('daily', 'on'));
}

/** `mark` tells one DM from another, so that a message can be recognised by this button. */
export function stopId(mark: string | number): string {
  return id('daily', 'off', mark);
}

export function stopButton(mark: string | number): APIButtonComponent {
  return button('Stop DMs', stopId(mark));
}

function when({ dailyHour, timeZone }: DailySettings): string {
  return `${String(dailyHour).padStart(2, '0')}:00, ${literal(timeZone.replaceAll('_', ' '))} time`;
}

export function settingsScreen(settings: DailySettings): Screen {
  const { dailyState, dailyCap, trainsMistakes, timeZone } = settings;
  const on = dailyState === 'on';
  return screen(
    text(
      on
        ? `**Daily puzzles are on**, at ${when(settings)}.`
        : `**Daily puzzles are ${dailyState === 'off' ? 'off' : 'paused'}.** \`/puzzle\` still works.`,
      `Up to ${dailyCap} a day, from your ${trainsMistakes ? 'blunders, misses and mistakes' : 'blunders and misses'}.`,
      small(
        timeZone === 'UTC'
          ? 'Set your time zone with /daily, so that your day and streak end at your midnight.'
          : 'Change any of this with /daily.',
      ),
    ),
    row(
      ...(on
        ? [button('Pause', id('daily', 'paused')), button('Stop DMs', id('daily', 'off'))]
        : [dailyOffer('Turn on')]),
    ),
  );
}

export function greetingScreen(settings: DailySettings): Screen {
  return screen(
    text(`**Your daily puzzles will come here** at ${when(settings)}, on days when some are due.`),
    row(button("Today's puzzles", id('train'), 'main'), stopButton('greeting')),
  );
}

export function dormantScreen(day: string): Screen {
  return screen(
    text(
      'You have not answered for a week, so I have paused your daily puzzles. Your cards will keep, and nothing piles up.',
    ),
    row(dailyOffer('Start again'), stopButton(day)),
  );
}

export function closedDirectScreen(): Screen {
  return screen(
    text(
      '**I cannot send you DMs**, so your daily puzzles are paused.',
      'Allow direct messages in the Privacy Settings of a server that we share, then try again. `/puzzle` works without them.',
    ),
    row(dailyOffer('Try again')),
  );
}
