import { h, patch } from "../platform/dom.js";
import { locale } from "../platform/language.js";
import { rich, tr } from "../platform/messages.js";
import { actions, card, link, page, tabs } from "../platform/widgets.js";
import { addDays, count, date, dotted } from "../platform/words.js";
import { distribution } from "./distribution.js";
import { leaderboardKinds, narrowings } from "./hooks.js";
import { isMine, ranking } from "./ranking.js";

const PAGE = 20;
/** @param {Leaderboard} state @param {string} href The other of the two rankings: everyone's and the bots'. */
function marksNote({ bots, held, only_bots, me: mine }, href) {
	if (only_bots)
		return h("p.quiet.small", rich("Programs that say what they are. <a>Everyone’s ranking</a>", { a: { href } }));
	const marked = [
		bots && tr("{n, plural, one {# bot} other {# bots}}", { n: bots }),
		held && tr("{n, plural, one {# held result} other {# held results}}", { n: held }),
	].filter((part) => typeof part === "string");
	return h(
		"p.quiet.small",
		marked.length > 0 && [tr("Ranked last: {list}.", { list: new Intl.ListFormat(locale).format(marked) }), " "],
		!!bots && [rich("<a>The bots’ own ranking</a>.", { a: { href } }), " "],
		mine?.mark === "held" && h("a", { href: "/held" }, tr("Why yours is held")),
	);
}

/** @type {View} */
export async function leaderboardView(scope, _, query) {
	const { board: kind = "day", group, friends, offset, around, bots } = Object.fromEntries(query);
	const kinds = (await leaderboardKinds.fill()).flatMap((some) => Object.entries(some));
	const chosen = kinds.find(([name]) => name === kind)?.[1];
	const span = chosen?.days;
	// One with no period is always that of now.
	const day = (span && query.get("day")) || "";
	/** This address with some parts changed. @param {Choices} changes */
	const address = (changes) => {
		const parts = Object.entries({ board: kind, day, group, friends, bots, ...changes }).filter(([, value]) => value);
		return `/leaderboard?${new URLSearchParams(parts)}`;
	};
	const inThisTab = kinds.filter(([, { label }]) => label === chosen?.label);
	const firstOfTabs = kinds.filter(
		([, { label }], index) => index === kinds.findIndex(([, each]) => each.label === label),
	);
	/** @param {string} name @param {KindOfLeaderboard} its */
	const addressOfKind = (name, { days }) => address({ board: name, ...(!days && { day: "" }) });
	const among = h("div");
	/** @type {Narrowing[]} */
	let ways = [];
	function drawChoices() {
		const choices = ways.flatMap((way) => way.choices?.() ?? []);
		const everyone = address({ group: "", friends: "" });
		patch(among, tabs(tr("Players"), [[tr("Everyone"), everyone, !group && !friends], ...choices]));
	}
	ways = (await narrowings.fill(scope, query, address, drawChoices)).reverse();
	drawChoices();
	const instead = ways.find((way) => way.instead);
	if (instead) return instead.instead;
	const [ranks, spread, cards] = [h("section.card.leaderboard"), h("div.stack"), h("div.stack")];
	let today = "";
	/** @type {Leaderboard | undefined} */
	let shown;

	/** @param {Leaderboard | undefined} state */
	function draw(state) {
		if (state?.board !== kind) return;
		shown = state;
		const { rows, me: mine, total } = state;
		const elsewhere = mine && !rows.some(isMine);
		/** A step of a week keeps the weekday, for when Day is chosen next. @param {string} name @param {number} days */
		const arrow = (name, days) => {
			if (!today || addDays(state.day, days) > today) return h("span");
			const to = addDays(day || today, days);
			return h("a.button", { href: address({ day: to < today ? to : "" }), "aria-label": name }, days < 0 ? "‹" : "›");
		};
		patch(
			ranks,
			inThisTab.length > 1 &&
				tabs(
					tr("Period"),
					inThisTab.map(([name, its]) => [its.period, addressOfKind(name, its), name === kind]),
				),
			span &&
				h(
					"div.stepper",
					arrow(tr("Earlier"), -span),
					h("strong", span > 1 ? tr("Week of {date}", { date: date(state.day) }) : date(state.day)),
					arrow(tr("Later"), span),
				),
			ranking(state, chosen),
			actions(
				state.offset > 0 && link(tr("Higher"), address({ offset: `${Math.max(0, state.offset - PAGE)}` })),
				state.offset + PAGE < total && link(tr("Lower"), address({ offset: `${state.offset + PAGE}` })),
				elsewhere && link(tr("Around me"), address({ around: "me" })),
			),
			marksNote(state, address({ bots: bots ? "" : "only" })),
		);
		const people = bots ? 0 : total - (state.bots ?? 0) - (state.held ?? 0);
		patch(
			spread,
			state.par &&
				people > 0 &&
				card(dotted(count(people, "player"), tr("par {par}", { par: state.par })), distribution(state)),
		);
		patch(
			cards,
			ways.map((way) => way.card?.(state)),
		);
	}
	await Promise.all([
		scope.follow("today", {}, (state) => {
			today = state.day;
			draw(shown);
		}),
		scope.follow(
			"leaderboard",
			{
				board: kind,
				day: day || undefined,
				group,
				friends: !!friends,
				offset: Number(offset) || 0,
				around: !!around,
				bots: !!bots,
				limit: PAGE,
			},
			draw,
		),
	]);
	return page(
		bots ? tr("Bots’ leaderboard") : tr("Leaderboard"),
		chosen?.order,
		h(
			"div.actions.kinds",
			tabs(
				tr("Leaderboards"),
				firstOfTabs.map(([name, its]) => [its.label, addressOfKind(name, its), its.label === chosen?.label]),
			),
			among,
			ways.map((way) => way.links),
		),
		h("div.columns.wide", ranks, h("div.stack", spread, cards)),
	);
}
