export {
  CALLS,
  type CallName,
  type Calls,
  type Lobby,
  LogPage,
  type Params,
  type Results,
  type Row,
  type Stop,
  TABLE_CALLS,
  type Table,
  type TableCall,
  tableCalls,
} from "./api/calls.ts";
export type { Environment, MakeWay } from "./api/environment.ts";
export { applyFrame } from "./api/following.ts";
export { Frame, Listing, Seat, Update, View } from "./api/frames.ts";
export { guarded } from "./api/guarded.ts";
export { Inbox, Message, printMessage, stillAsking, unreadIn, withOwnRolls } from "./api/inbox.ts";
export {
  type Amend,
  Entered,
  hasOdds,
  isMail,
  type MailCommand,
  makesRuling,
  Numbers,
  Order,
  OrderCommand,
  Receipt,
  type Reply,
} from "./api/orders.ts";
export { reportingProgress } from "./api/progress.ts";
export { jsonSchema } from "./api/schema.ts";
export { ToClient, ToServer } from "./api/wire.ts";
export { hitsOn, isHalvable } from "./cards/chips.ts";
export { extend, historyOf, type RulingHistory, revisedBy, timelineOf } from "./commits/chapter.ts";
export {
  actorOf,
  Commit,
  FORMAT,
  Intent,
  newRuling,
  placesChangedBy,
  Revised,
  type RevisionIntent,
  type Stamp,
} from "./commits/commit.ts";
export { Position, SeatId, Seq, Shown, TableId } from "./commits/counters.ts";
export {
  advance,
  type Bookmark,
  CHAPTER,
  chapterOf,
  FIRST_BOOKMARK,
  Head,
  MANY_CHANGES,
  NO_HEAD,
  OpenRequest,
  opensChapter,
  requestOf,
  writtenOnDay,
} from "./commits/head.ts";
export { type Address, addressOf, GM_ADDRESS, isUnread, Letter, Mailbox, sharersOf } from "./commits/letters.ts";
export { parseCommit, TOO_LARGE } from "./commits/parse.ts";
export {
  after,
  Edit,
  editOf,
  eventsAgainst,
  lapseOf,
  matches,
  Patch,
  patched,
  placeOf,
  Reruling,
  Ruling,
  sameVerdict,
} from "./commits/ruling.ts";
export { hasNumbers, Request, RequestOutcome, Wish } from "./commits/wish.ts";
export {
  type Body,
  damagedAt,
  Header,
  linesIn,
  lineWriter,
  openExport,
  type Stream,
  type TextStream,
} from "./exports/lines.ts";
export { Replay, type Story, storyOf } from "./exports/story.ts";
export { storyIn } from "./exports/story-file.ts";
export {
  casterDiffs,
  changeIn,
  differsOnlyInTurns,
  gistIn,
  looksTheSame,
  movesTurns,
  totals,
  turnChange,
} from "./sentences/changes.ts";
export { casterChanges, conditionChanges, effectChanges } from "./sentences/differences.ts";
export { printCreature, printMembers, printTurns } from "./sentences/fight-phrases.ts";
export { printGist, reportOf } from "./sentences/narration.ts";
export { printOrder } from "./sentences/orders.ts";
export { type Naming, printCharges, printEffect, printLearning, printTwists } from "./sentences/parts.ts";
export { promptOf } from "./sentences/prompts.ts";
export { bodyOf, plainCard, sentenceOf, withFullStop } from "./sentences/report.ts";
export { printWish, requestInWords } from "./sentences/requests.ts";
export { printLapse, tellRuling, textOf } from "./sentences/ruling.ts";
export {
  activeOn,
  badgeOf,
  badges,
  isRunning,
  kindOfCondition,
  markedWoundsOf,
  nameIn,
  namesIn,
  printActive,
  printRunning,
  printValue,
  sheetNumbers,
} from "./sentences/standing.ts";
export { chanceOfSuccess, isSuccess, outcomeIn, percent } from "./views/chances.ts";
export { Entry, REVISED } from "./views/entry.ts";
export { exposes } from "./views/exposure.ts";
export { inTurnOrder, isDown, isPlayedBy, marksRound } from "./views/fights.ts";
export { contextOf, excerptOf, gistOf, namesFor, stringsIn } from "./views/gist.ts";
export { healthBand } from "./views/health.ts";
export { authorOf, entryOf, reviserOf } from "./views/history.ts";
export { castersIn } from "./views/involved.ts";
export { inboxOf, printLetter, secretRolls, unveiled } from "./views/mail.ts";
export { isDarker, project, veilsOf } from "./views/players-events.ts";
export { difference, playersState } from "./views/players-state.ts";
export { Recap } from "./views/recap.ts";
export { suggestionsFor } from "./views/suggestions.ts";
export {
  asTheGmSees,
  GM_VIEWPOINT,
  PLAYERS_VIEWPOINT,
  type RulingInContext,
  type Viewpoint,
  type VisibleRuling,
  viewpointOf,
} from "./views/viewpoint.ts";
