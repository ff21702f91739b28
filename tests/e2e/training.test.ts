// Starting a world costs more than a dozen tests, so these suites share one.
// These pass many days, which is quicker before other servers have boards to refresh.
import './training/club-puzzle.suite.ts';
import './training/club-week.suite.ts';
import './training/puzzles.suite.ts';
import './training/deck.suite.ts';
import './training/daily-dm.suite.ts';
import './training/boards.suite.ts';
import './training/setup.suite.ts';
import './training/chess960.suite.ts';
import './training/progress.suite.ts';
import './training/consent.suite.ts';
import './training/coaching.suite.ts';
import './training/set-puzzles.suite.ts';
import './training/handouts.suite.ts';
