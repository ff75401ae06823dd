// The wiring: which features make up the page, lowest first. Each registers itself, and imports only those before it.
import "./platform/double-taps.js";
import "./platform/offline.js";
import "./platform/unread-toast.js";
import "./players/feature.js";
import "./games/feature.js";
import "./leaderboards/feature.js";
import "./daily/feature.js";
import "./levels/feature.js";
import "./rush/feature.js";
import "./races/feature.js";
import "./watching/feature.js";
import "./groups/feature.js";
import "./friends/feature.js";
import "./events/feature.js";
import "./coach/feature.js";
import "./moderation/feature.js";
import { offlinePage } from "./games/stage.js";
import { connect, on, Refusal } from "./platform/connection.js";
import { drawMenu } from "./platform/menu.js";
import { tr } from "./platform/messages.js";
import { render, startRouting } from "./platform/router.js";
import { applyTheme } from "./platform/theme.js";
import { toast } from "./platform/widgets.js";
import { viewIfBanned } from "./players/feature.js";

// After the features, which forget the last player first.
on("identity", render);
on("ban", render);
addEventListener("unhandledrejection", (event) => {
	if (!(event.reason instanceof Refusal)) return;
	event.preventDefault();
	toast(event.reason.message);
});

applyTheme();
drawMenu({
	"/practice": tr("menu|Play"),
	"/race": tr("menu|Race"),
	"/watch": tr("menu|Watch"),
	"/leaderboard": tr("menu|Ranks"),
	"/stats": tr("menu|You"),
});
connect();
startRouting(offlinePage, viewIfBanned);
