// These suites share one world and one server. The last moves the clock past the others' sessions.
import './web/routes.suite.ts';
import './web/entrance.suite.ts';
import './web/board.suite.ts';
import './web/discord.suite.ts';
