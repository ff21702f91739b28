import { hash, randomBytes } from 'node:crypto';
import { Refusal } from '@blunderdeck/chess';
import { coaching, type Db, players } from '@blunderdeck/db';
import {
  type CoachingHome,
  type CoachView,
  COACHING_LIMITS as LIMITS,
  type ProposalView,
  type Role,
} from '@blunderdeck/present';
import { DAY_MS } from '@blunderdeck/trainer';
import type { Actor } from '../actor.ts';
import type { Coach } from '../coach.ts';
import type { Coaching } from './access.ts';
import { refreshForm } from './form.ts';

type Proposal = coaching.Proposal;

export interface Person {
  id: string;
  name: string;
}

/** Too short to be traced back to one person, and different for each player or invitation that is closed to them. */
function askerHash(closed: string, askerId: string): string {
  return hash('sha256', `${closed} ${askerId}`).slice(0, 6);
}

export function proposalFor(playerId: string, proposal: Proposal): ProposalView {
  const { code, role, toId, name, handle, toName } = proposal;
  const other = proposal.playerId === playerId ? toName : name;
  return { code, role, isOpen: toId === null, name: other ?? undefined, handle: handle ?? undefined };
}

export function coachIn({ id, coachName, since }: Coaching): CoachView {
  return { id, name: coachName, since: since.toISOString().slice(0, 10) };
}

/** The coach, then the student. */
function inRoles<Who>(role: Role, maker: Who, other: Who): [Who, Who] {
  return role === 'coach' ? [maker, other] : [other, maker];
}

async function refuseIfBegun(db: Db, coachId: string, studentId: string): Promise<void> {
  if (await coaching.between(db, coachId, studentId))
    throw new Refusal('already-coaching', 'That coaching has already begun.');
}

async function checkMayAsk(tx: Db, askerId: string, role: Role, to: Person, now: Date): Promise<void> {
  if (to.id === askerId) throw new Refusal('own-proposal', 'Choose someone other than yourself.');
  await refuseIfBegun(tx, ...inRoles(role, askerId, to.id));
  if (await coaching.hasDeclined(tx, to.id, askerHash(to.id, askerId)))
    throw new Refusal('declined', 'They have declined, so you cannot ask again. They can still ask you.');
  const others = (await coaching.proposalsOf(tx, askerId, now)).filter(
    ({ playerId, toId }) => playerId === askerId && toId !== null && toId !== to.id,
  );
  if (others.length >= LIMITS.proposals) {
    throw new Refusal(
      'too-many',
      `${LIMITS.proposals} people have yet to answer you, which is the limit. An open invitation has none.`,
    );
  }
}

/**
 * The actor would be `role`. Nothing is sent: its addressee hears of it once, at their next command. Without an
 * addressee it is an open invitation, which only a coach can make.
 */
export function propose(
  coach: Coach,
  { playerId }: Actor,
  { name, handle }: { name: string; handle?: string },
  { role, to }: { role: 'coach'; to?: Person } | { role: 'student'; to: Person },
): Promise<ProposalView> {
  return coach.database.transaction(async (tx) => {
    const now = coach.now();
    await players.enter(tx, playerId, now);
    await coaching.dropExpiredProposals(tx, now);
    if (to) {
      await checkMayAsk(tx, playerId, role, to, now);
      await coaching.undecline(tx, playerId, askerHash(playerId, to.id));
    }
    const saved = await coaching.saveProposal(tx, {
      code: randomBytes(12).toString('base64url'),
      playerId,
      name,
      handle,
      role,
      toId: to?.id,
      toName: to?.name,
      expiresAt: new Date(+now + LIMITS.proposalDays * DAY_MS),
    });
    return proposalFor(playerId, saved);
  });
}

async function answerable(db: Db, playerId: string, code: string, now: Date): Promise<Proposal> {
  const proposal = await coaching.findProposal(db, code, now);
  if (proposal?.playerId === playerId)
    throw new Refusal('own-proposal', 'That is your own. It is for someone else to accept.');
  const wasRemoved =
    proposal && (await coaching.hasDeclined(db, proposal.playerId, askerHash(code, playerId)));
  if (!proposal || wasRemoved || (proposal.toId ?? playerId) !== playerId)
    throw new Refusal('gone', 'That invitation is no longer open. Ask for a new one.');
  await refuseIfBegun(db, ...inRoles(proposal.role, proposal.playerId, playerId));
  return proposal;
}

/** To be shown with the terms, before it is accepted. */
export async function viewProposal(coach: Coach, { playerId }: Actor, code: string): Promise<ProposalView> {
  return proposalFor(playerId, await answerable(coach.db, playerId, code, coach.now()));
}

async function checkRoom(tx: Db, coachId: string, studentId: string): Promise<void> {
  if ((await coaching.countStudents(tx, coachId)) >= LIMITS.students)
    throw new Refusal('too-many', `A coach can have up to ${LIMITS.students} students.`);
  if ((await coaching.ofStudent(tx, studentId)).length >= LIMITS.coaches)
    throw new Refusal('too-many', `A student can have up to ${LIMITS.coaches} coaches.`);
}

export async function acceptProposal(
  coach: Coach,
  { playerId }: Actor,
  name: string,
  code: string,
): Promise<ProposalView> {
  const now = coach.now();
  const { playerId: makerId } = await answerable(coach.db, playerId, code, now);
  const { proposal, begun } = await coach.database.transaction(async (tx) => {
    // In one order, since the two may be accepting each other's at once.
    for (const id of [playerId, makerId].sort())
      await (id === playerId ? players.enter(tx, id, now) : players.lock(tx, id));
    const proposal = await answerable(tx, playerId, code, now);
    const maker = { id: makerId, name: proposal.name };
    const [teacher, student] = inRoles(proposal.role, maker, { id: playerId, name });
    await checkRoom(tx, teacher.id, student.id);
    await coaching.dropProposalsBetween(tx, teacher.id, student.id);
    const begun = await coaching.add(tx, {
      coachId: teacher.id,
      coachName: teacher.name,
      studentId: student.id,
      studentName: student.name,
      since: now,
      told: student.id === playerId,
    });
    return { proposal, begun };
  });
  await refreshForm(coach.db, begun);
  return proposalFor(playerId, proposal);
}

/** Its maker withdraws it. Its addressee declines it, and that person cannot ask them again. */
export async function closeProposal(coach: Coach, { playerId }: Actor, code: string): Promise<void> {
  await coach.database.transaction(async (tx) => {
    const proposal = await coaching.findProposal(tx, code, coach.now());
    if (proposal?.playerId === playerId) return coaching.dropProposal(tx, code);
    if (proposal?.toId !== playerId) throw new Refusal('gone', 'That invitation is no longer open.');
    await players.enter(tx, playerId, coach.now());
    await coaching.decline(tx, playerId, askerHash(playerId, proposal.playerId));
    for (const each of await coaching.proposalsOf(tx, playerId, coach.now()))
      if (each.playerId === proposal.playerId) await coaching.dropProposal(tx, each.code);
  });
}

/** By either of the two. A student whom the coach removes cannot come back by the invitation that is open now. */
export async function endCoaching(coach: Coach, { playerId }: Actor, coachingId: number): Promise<void> {
  await coach.database.transaction(async (tx) => {
    await players.lock(tx, playerId);
    const [ended] = await coaching.end(tx, coachingId, playerId);
    if (!ended) throw new Refusal('gone', 'That coaching has already ended.');
    if (ended.coachId !== playerId) return;
    for (const { code, toId } of await coaching.proposalsOf(tx, playerId, coach.now()))
      if (toId === null) await coaching.decline(tx, playerId, askerHash(code, ended.studentId));
  });
}

export async function coachingHome({ db, now }: Coach, { playerId }: Actor): Promise<CoachingHome> {
  const proposals = await coaching.proposalsOf(db, playerId, now());
  const views = (areOwn: boolean): ProposalView[] =>
    proposals
      .filter((each) => (each.playerId === playerId) === areOwn)
      .map((each) => proposalFor(playerId, each));
  return {
    coaches: (await coaching.ofStudent(db, playerId)).map(coachIn),
    students: await coaching.countStudents(db, playerId),
    received: views(false),
    sent: views(true).sort((a, b) => Number(b.isOpen) - Number(a.isOpen)),
  };
}

export function dropExpiredProposals({ db, now }: Coach): Promise<void> {
  return coaching.dropExpiredProposals(db, now());
}
