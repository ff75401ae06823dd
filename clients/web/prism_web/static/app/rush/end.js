// A finished Rush: its score, what that was worth, and its boards.
import { confetti } from "../games/confetti.js";
import { mistakeCount } from "../games/past.js";
import { outageWords } from "../games/words.js";
import { me, serverNow } from "../platform/connection.js";
import { share } from "../platform/dialogs.js";
import { h, patch } from "../platform/dom.js";
import { shareableLink } from "../platform/links.js";
import { numeral, rich, tr } from "../platform/messages.js";
import { site } from "../platform/site.js";
import { sound } from "../platform/sound.js";
import { actions, announce, button, card, link, markTag } from "../platform/widgets.js";
import { clock, count, date, dayOf, dotted, signed } from "../platform/words.js";
import { subjectButtons } from "../players/hooks.js";
import { profileLink } from "../players/profile-link.js";
import { startRush } from "./latest.js";
import { myPlaces } from "./places.js";
import { leaderboardAddress } from "./words.js";

const CONFETTI = 120;
// After the buzzer, nothing can be pressed until the taps have stopped: within these bounds, and for this long.
const LEAST_GUARD_MS = 1000;
const MOST_GUARD_MS = 3000;
const QUIET_MS = 500;

/** @param {Rush} rush */
const isBest = ({ score, best, mark }) => score > best && (!mark || mark === "bot");

/** @param {string} day */
const shortDate = (day) => date(day, { day: "numeric", month: "short" });

/** @param {Rush} rush */
function tally({ boards = [], mistakes }) {
	const n = boards.filter(({ sorted }) => sorted).length;
	return dotted(tr("{n, plural, one {# board} other {# boards}} sorted", { n }), mistakeCount(mistakes));
}

/** @param {Rush} rush */
function shareText(rush) {
	const marks = (rush.boards ?? []).map(({ sorted, mistakes }) => (!sorted ? "⬜" : mistakes ? "🟨" : "🟩"));
	return [
		dotted(site.name, tr("Rush"), rush.day),
		dotted(count(rush.score, "point"), tally(rush)),
		marks.join(""),
		shareableLink(`/rush/${rush.rush}`),
	].join("\n");
}

/** @param {Rush} rush */
function againstMyBest(rush) {
	const { score, best } = rush;
	if (!score) return h("p", tr("A score of 0 is not ranked."));
	if (isBest(rush))
		return h("p.verdict", h("strong", tr("New best!")), best > 0 && [" ", tr("It was {n}.", { n: best })]);
	if (score > best) return null;
	return [
		h("div.fuse", { style: `--left:${score / best}` }, h("i")),
		h(
			"p",
			score === best
				? tr("That equals your best.")
				: tr("{n} short of your best of {best}.", { n: best - score, best }),
		),
	];
}

/** @param {RankRise} rise */
function liftNote({ day, counted_ms, was, rank }) {
	const values = {
		date: shortDate(day),
		time: clock(counted_ms),
		was,
		rank,
		a: { href: `/leaderboard?day=${day}&around=me` },
	};
	return h(
		"p.lifted",
		rank < was
			? rich("Your daily of {date} now counts as {time}, and rises <a>from rank {was} to {rank}</a>.", values)
			: rich("Your daily of {date} now counts as {time}.", values),
	);
}

/** @param {Rush} rush */
function markNote({ mark }) {
	const a = { href: "/held" };
	if (mark === "removed") return h("p.warn.small", h("a", a, tr("See why, or ask for a look")));
	return (
		mark === "held" &&
		h(
			"p.warn.small",
			rich("This result is held, so it comes after the others. <a>See why, or ask for a look</a>", { a }),
		)
	);
}

/** @param {RushBoard} board @param {number} index */
const boardEntry = ({ game, colours, points, mistakes, sorted }, index) =>
	h(
		"a.entry",
		{ href: `/review/${game}`, class: !sorted ? "unsorted" : mistakes ? "flawed" : "" },
		h("strong", tr("Board {n}", { n: index + 1 })),
		h(
			"small.quiet",
			dotted(
				tr("{n, plural, one {# colour} other {# colours}}", { n: colours }),
				!sorted && tr("unfinished"),
				mistakeCount(mistakes),
			),
		),
		h("b", signed(points)),
	);

/** Taps that were meant for the last board must press nothing here. @param {Scope} scope @param {HTMLElement} root @param {HTMLElement} next To be focused. */
function guard(scope, root, next) {
	const [guarding, began] = [scope.child(), Date.now()];
	let until = began + LEAST_GUARD_MS;
	root.inert = true;
	for (const type of ["pointerdown", "pointerup", "keydown"])
		guarding.listen(type, () => (until = Math.min(began + MOST_GUARD_MS, Math.max(until, Date.now() + QUIET_MS))));
	guarding.every(50, () => {
		if (Date.now() < until) return;
		guarding.close();
		root.inert = false;
		next.focus({ preventScroll: true });
	});
}

/** @param {Rush} rush */
function celebrate(rush) {
	announce(dotted(count(rush.score, "point"), isBest(rush) && tr("New best!")));
	if (!isBest(rush)) return;
	sound("win");
	confetti(document.body, CONFETTI);
}

/** @param {Scope} scope @param {Rush} rush @param {boolean} hasJustEnded */
export async function rushEnd(scope, rush, hasJustEnded) {
	const isMine = rush.player.id === me.id;
	const dayName = rush.day === dayOf(serverNow()) ? tr("Today") : shortDate(rush.day);
	const [summary, notes] = [h("header"), h("div.stack")];

	/** @param {Rush} latest */
	function draw(latest) {
		const { player, mark, score, lifted, outage_ms } = latest;
		summary.classList.toggle("best", isMine && isBest(latest));
		patch(
			summary,
			h("h1.eyebrow", dotted(tr("Rush"), shortDate(latest.day))),
			!isMine && h("p.who", profileLink(player), markTag(player, mark)),
			h("p.total", h("b", { "data-score": true }, numeral(score)), isMine && markTag(player, mark)),
			isMine && againstMyBest(latest),
			h("p.quiet.small", tally(latest)),
		);
		patch(
			notes,
			isMine && [lifted && liftNote(lifted), markNote(latest)],
			!!outage_ms && h("p.quiet.small", outageWords(outage_ms)),
		);
	}
	draw(rush);
	// A moderator may yet mark it.
	scope.on("rush", (latest) => latest.rush === rush.rush && draw(latest));
	if (isMine) scope.keep("rush", { follow: true });

	const again = button(isMine ? tr("Again") : tr("Play a Rush"), () => startRush(isMine), ".primary");
	again.dataset.focus = "";
	const [places, report] = await Promise.all([
		isMine && myPlaces(scope, rush, dayName),
		!isMine && rush.ranked && subjectButtons.fill(scope, { game: rush.rush }),
	]);
	const root = h(
		"div.page.rush-end",
		h(
			"section.card.result",
			summary,
			actions(
				again,
				isMine && rush.ranked && button(tr("Share"), () => share(shareText(rush))),
				link(tr("Leaderboard"), leaderboardAddress({ day: rush.day })),
			),
			places,
			notes,
		),
		h(
			"div.stack",
			card(
				tr("a list|Boards"),
				h("p.quiet.small", tr("Open one to review it.")),
				h("div.rush-boards", rush.boards?.map(boardEntry)),
			),
			actions(report),
		),
	);
	if (hasJustEnded && isMine) {
		guard(scope, root, again);
		celebrate(rush);
	}
	return root;
}
