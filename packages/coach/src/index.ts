export type { Address, Problem } from '@blunderdeck/db';
export {
  type CollectionLink,
  collectionLinkSchema,
  createSources,
  DEFAULT_URLS,
  findLinks,
  leftOutMessage,
  MAX_ATTACHMENT_BYTES,
  Outage,
  SITE_NAMES,
} from '@blunderdeck/sources';
export {
  clockTime,
  DAILY_CAP,
  type Period,
  POINTS_RULE,
  searchTimeZones,
} from '@blunderdeck/trainer';
export { setFollowing } from './accounts/follow.ts';
export {
  IMPORTED_GAMES,
  importRecentGames,
  importState,
  importSummary,
  watchImport,
  whenImportEnds,
} from './accounts/import.ts';
export {
  linkAccount,
  unlinkAccounts,
  verifyAccount,
  viewAccount,
} from './accounts/link.ts';
export { typedName } from './accounts/names.ts';
export { type Actor, serverOf } from './actor.ts';
export * from './backup/index.ts';
export { claimOn, claimSide, undoClaim, whenCardsAreMade } from './cards/claim.ts';
export { isKept, keepAnalysedGame, storeAnalysedGame, storedWork } from './cards/local-games.ts';
export { listCards, shelveCards, themesOf, viewCard } from './cards/shelf.ts';
export { type PlaySummary, summarisePlay } from './cards/summary.ts';
export * from './club/index.ts';
export type { Coach, CoachEvent } from './coach.ts';
export * from './coaching/index.ts';
export { startDeliveries } from './deliveries/dispatch.ts';
export type { Delivery } from './deliveries/outbox.ts';
export { type Download, exportDownloads } from './export/downloads.ts';
export { exportFiles } from './export/files.ts';
export type { ExportedFile } from './export/parts.ts';
export { noticesFor } from './notices.ts';
export { forgetPlayer } from './personal-data.ts';
export { type DailyDigest, dailyDigest, recordDigest } from './progress/digest.ts';
export { listGames } from './progress/games.ts';
export { NORMS } from './progress/norms.ts';
export { itemOfPlay, type PlayReview, reviewOfPlay } from './progress/own-review.ts';
export { drillWeakness } from './progress/weaknesses.ts';
export { type AttachedFile, wantedInFiles } from './reviews/files.ts';
export { type ItemWrongMove, mendedRequest } from './reviews/mending.ts';
export { claimName, playersIn, type Seat, unclaimName } from './reviews/own-games.ts';
export {
  deleteReview,
  holdReview,
  isPostWanted,
  notThePoster,
  recordPost,
  releaseReview,
  unfinishedPosts,
  withdrawPost,
} from './reviews/post.ts';
export { QuotaRefusal } from './reviews/quota.ts';
export {
  giveUsername,
  ownRequestKey,
  type ReviewRequest,
  requestReview,
  wantedLatest,
} from './reviews/request.ts';
export {
  type ItemProblem,
  type ItemReview,
  type RequestHead,
  type RequestView,
  reviewOf,
  type SummaryEntry,
  viewItem,
  viewPost,
  viewRequest,
} from './reviews/view.ts';
export {
  isCollection,
  isWorthAnswering,
  mentionsAGame,
  needsUsername,
  type Wanted,
  wantedCollection,
  wantedInText,
} from './reviews/wanted.ts';
export { catchUpWithTime, startClock, tick } from './runtime/clock.ts';
export { createLogger, type Logger } from './runtime/log.ts';
export { type CoachOptions, closeCoach, openCoach, rememberContact } from './runtime/open.ts';
export { recordUptime } from './runtime/uptime.ts';
export { queueDepths, requeueUnfinished, startEngineWork, startSiteWork } from './runtime/workers.ts';
export {
  BOARD_NAMES,
  type BoardChoice,
  type BoardName,
  DEFAULT_BOARD,
  LEAST_RANKED_GAMES,
  type Leaderboard,
  leaderboard,
  type RankedRow,
  standingBoard,
  weekWinners,
} from './servers/leaderboard.ts';
export { confirmMember, seeMember } from './servers/members.ts';
export {
  changeServer,
  HOURS,
  joinServer,
  leaveServer,
  type ServerChanges,
  type ServerSettings,
  serverSettings,
  syncServers,
} from './servers/settings.ts';
export { noticeDeletedMessages, recordBoardMessage } from './servers/standing-board.ts';
export { recordWinnersAnnounced } from './servers/winners.ts';
export { actInSitting, answerPuzzle } from './training/actions.ts';
export {
  type DailyChanges,
  type DailyOutcome,
  type DailySettings,
  dailySettings,
  directChannelOf,
  recordDirectChannel,
  recordUnreachable,
  retryDaily,
  setDaily,
} from './training/daily.ts';
export {
  recordSittingMessage,
  type SittingChoice,
  startSitting,
  viewDirectSitting,
  viewSitting,
} from './training/sittings.ts';
export { statsOf } from './training/stats.ts';
export { fitIfDue } from './training/weights.ts';
export * from './web/index.ts';
