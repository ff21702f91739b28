import type { Person } from '@blunderdeck/coach';
import {
  COACHING_LIMITS,
  COACHING_TERMS,
  COACHING_WORDS,
  type CoachingHome,
  type CoachingNews,
  counted,
  dayText,
  type ProposalView,
  proposalText,
  sentText,
} from '@blunderdeck/present';
import { id } from '../layout/ids.ts';
import { button, MOST_OPTIONS, menu, type Part, row, type Screen, screen, text } from '../layout/screen.ts';
import { DISCORD } from '../layout/voice.ts';
import { nameOf, shortened, small } from '../layout/words.ts';
import { boardButton } from '../web/button.ts';

const MOST_TOLD = 3;

function terms(): Part {
  return text(
    ...COACHING_TERMS.flatMap(({ title, points }) => [
      `**${title}**`,
      ...points.map((point) => `- ${point}`),
    ]),
    small(COACHING_WORDS.limits),
  );
}

export function proposalScreen(proposal: ProposalView): Screen {
  const { code, role, isOpen } = proposal;
  return screen(
    text(proposalText(proposal, DISCORD)),
    role === 'coach' ? terms() : text(COACHING_WORDS.coachGets),
    row(button('Accept', id('accept', code), 'good'), !isOpen && button('Decline', id('decline', code))),
  );
}

/** A student reads the terms before they offer, since the coach's Accept is then all that it takes. */
export function offerScreen(to: Person): Screen {
  return screen(
    text(`Ask **${nameOf(to.name)}** to coach you?`),
    terms(),
    row(button('Agree and ask', id('offer', to.id, shortened(to.name).replaceAll(':', ' ')), 'good')),
  );
}

export function askedScreen({ name = '' }: ProposalView): Screen {
  return screen(
    text(
      `**${nameOf(name)}** can now accept in \`/coach\`, for ${COACHING_LIMITS.proposalDays} days.`,
      small(
        'I message nobody who has not asked me to, so let them know. I will mention it at their next command.',
      ),
    ),
  );
}

export function invitationPost(coachName: string, { code }: ProposalView): Screen {
  return screen(
    text(
      `**${nameOf(coachName)}** is taking students.`,
      small(
        `You are told what a coach sees before you agree. Open for ${COACHING_LIMITS.proposalDays} days.`,
      ),
    ),
    row(button('Join as a student', id('proposal', code), 'main')),
  );
}

function receivedParts(received: ProposalView[]): Part[] {
  const rest = received.length - MOST_TOLD;
  return [
    ...received
      .slice(0, MOST_TOLD)
      .flatMap((each) => [
        text(proposalText(each, DISCORD)),
        row(
          button('Read more', id('proposal', each.code), 'main'),
          button('Decline', id('decline', each.code)),
        ),
      ]),
    rest > 0 && text(small(`And ${rest} more, in /coach once you have answered these.`)),
  ];
}

export function homeScreen({ coaches, students, received, sent }: CoachingHome, note?: string): Screen {
  const withdrawals = sent
    .slice(0, MOST_OPTIONS)
    .map((each) => ({ label: sentText(each, { name: shortened }), value: each.code }));
  return screen(
    text(small(note), `### ${COACHING_WORDS.title}`),
    ...receivedParts(received),
    text(
      coaches.length > 0 ? `**${COACHING_WORDS.whoSees}**` : COACHING_WORDS.nobodySees,
      ...coaches.map(({ name, since }) => `- ${nameOf(name)}, since ${dayText(since)}`),
    ),
    row(
      ...coaches.map((each) =>
        button(`End with ${shortened(each.name)}`, id('end-coaching', each.id), 'danger'),
      ),
    ),
    text(
      small(
        '`/coach offer` asks someone to coach you. `/coach invite` invites one student, and an open invitation a whole channel.',
      ),
    ),
    sent.length > 0 && row(menu(id('withdraw'), `Withdraw one of ${sent.length} unanswered`, withdrawals)),
    row(
      students > 0 && button('My students', id('roster', 0), 'main'),
      coaches.length > 0 && button('What they see', id('coaching-terms')),
      button('Post an open invitation', id('invite-all')),
    ),
    row(boardButton('coaching', 0)),
  );
}

export function termsScreen(): Screen {
  return screen(terms());
}

export function newsScreen({ received, coaches, handed }: CoachingNews): Screen {
  return screen(
    ...receivedParts(received),
    text(
      ...coaches.map(
        ({ name }) => `**${nameOf(name)}** has accepted, and now coaches you. \`/coach\` ends it.`,
      ),
    ),
    ...handed.flatMap(({ coachingId, coach, games, first, last }) => [
      text(`**${nameOf(coach)}** handed you ${counted(games, 'game')} that you played. See \`/games\`.`),
      row(button('Not mine', id('refuse-handout', coachingId, first, last))),
    ]),
  );
}
