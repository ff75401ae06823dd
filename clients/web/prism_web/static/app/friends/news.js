// What the home page's line of news says of my friends.
import { rich } from "../platform/messages.js";
import { newsSource } from "../platform/news.js";
import { nameOf } from "../platform/widgets.js";
import { myNotices } from "./inbox.js";

const setTurnNews = newsSource(45, false);
const setPlayedNews = newsSource(65, false);

/** @param {Scope} scope */
export function followTurnNews(scope) {
	function tell() {
		const duel = myNotices.findLast(({ kind }) => kind === "duel");
		setTurnNews(duel && [() => rich("Your turn against {name}", { name: nameOf(duel.by) }), `/challenge/${duel.game}`]);
	}
	scope.on("notices", tell);
	scope.cleanups.push(setTurnNews);
	tell();
}

/** @param {Scope} scope */
export function followPlayedNews(scope) {
	scope.on("friends_today", ({ day, latest }) => {
		const text = () => latest && rich("{name} has played today", { name: nameOf(latest) });
		setPlayedNews(latest ? [text, "/leaderboard?friends=1"] : undefined);
		scope.on("today", (today) => today.day !== day && setPlayedNews());
	});
	scope.cleanups.push(setPlayedNews);
	scope.ask("friends_today").catch(() => {});
}
