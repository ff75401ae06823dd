// The moderators' pages: the queue, looking up a player, and the log.
import { Refusal } from "../../connection.js";
import { fill, h } from "../../dom.js";
import { go, render } from "../../router.js";
import { loadStyles } from "../../styles.js";
import { actions, button, card, field, link, markTag, nameOf, page, tabs, tag } from "../../widgets.js";
import { count, dateAndTime, nameIn } from "../../words.js";
import { askNote, askText } from "../forms.js";
import { deed, logRow, resultButtons, subjectLink, undoButton, verdictButton } from "./deeds.js";
import { evidence } from "./evidence.js";

const CAUSES = {
	too_fast: "Held as too fast",
	metronome: "Held as too even",
	flagged: "Flagged as too fast, before there were holds",
	report: "Reported",
	appeal: "A look was asked for",
};
const BAN_COST = "They are kept out and leave every leaderboard, and the rating lost to them is given back.";

/**
 * A page that is read again after each action, whether it worked or another moderator came first.
 * @param {Scope} scope @param {string} section
 * @param {(shown: Scope, act: Moderate, undo: (entry: ModEntry) => unknown) => Promise<Child>} read
 */
async function desk(scope, section, read) {
	const [body, done] = [h("div.stack"), h("div.last-deed", { role: "status" })];
	let shown = scope.child();
	async function reload() {
		shown.close();
		shown = scope.child();
		fill(body, await read(shown, act, undo));
	}
	/** @param {"mod_act" | "mod_undo"} t @param {object} fields */
	async function send(t, fields) {
		try {
			const entry = await scope.askNow(t, fields);
			fill(done, h("span", deed(entry)), undoButton(entry, undo));
		} catch (error) {
			if (error instanceof Refusal && ["forbidden", "not_found"].includes(error.code)) await reload().catch(render);
			throw error;
		}
		await reload();
	}
	/** @param {ModEntry} entry */
	const undo = ({ entry }) => send("mod_undo", { entry });
	/** @type {Moderate} */
	function act(action, { player, game }) {
		const about = { action, ...(game ? { game } : { player: player.id }) };
		if (action === "ban") {
			const question = { title: `Ban ${player.name}?`, lead: BAN_COST, label: "Why? (optional)", verb: "Ban" };
			return askNote(scope, question, (note) => send("mod_act", { ...about, note }));
		}
		if (action !== "rename") return send("mod_act", about);
		const question = {
			title: `Rename ${player.name}`,
			lead: "They cannot change it back.",
			label: "New name, or none for a made-up one",
			verb: "Rename",
		};
		return askText(scope, question, (name) => send("mod_act", { ...about, name: name || undefined }));
	}
	await Promise.all([reload(), loadStyles("moderation")]);
	await scope.follow("account", {}, ({ moderator }) => {
		if (!moderator) render();
	});
	const sections = { "": "Queue", "/players": "Players", "/log": "Log" };
	const links = Object.entries(sections).map(
		([path, label]) => /** @type {[string, string, boolean]} */ ([label, `/moderate${path}`, label === section]),
	);
	return page("Moderate", "", tabs("Moderation", links), body, done);
}

/** @param {ModReport} report */
const reportRow = ({ cause, at, by, note, name }) =>
	h(
		"li",
		h(
			"div",
			h(
				"span",
				nameIn(CAUSES, cause),
				by && cause === "report" && [" by ", subjectLink(by)],
				name && [", as ", h("bdi", name)],
				note && [": “", h("bdi", note), "”"],
			),
			h("small.quiet", dateAndTime(at)),
		),
	);

/** @param {Scope} scope @param {Moderate} act @param {ModCase} waiting */
function caseCard(scope, act, { player, result, reports, count: total }) {
	const [seen, looks] = result ? evidence(scope, result) : [h("p", h("strong", "This name"))];
	const verdicts = result
		? resultButtons(act, player, result, true)
		: [verdictButton(act, "Rename", "rename", { player }), verdictButton(act, "Dismiss", "dismiss", { player })];
	return h(
		"section.card",
		h("h2", subjectLink(player), markTag(player)),
		seen,
		actions(looks),
		h("ul.rows", reports.map(reportRow)),
		total > reports.length && h("p.quiet.small", `And ${total - reports.length} more.`),
		actions(verdicts, verdictButton(act, "Ban", "ban", { player })),
	);
}

/** @type {View} */
export const queueView = (scope, _, query) =>
	desk(scope, "Queue", async (shown, act) => {
		const { total, offset, cases } = await shown.ask("mod_queue", { offset: Number(query.get("offset")) || 0 });
		const next = offset + cases.length;
		return [
			h("p.quiet", total ? `${count(total, "case")} waiting: appeals first, then reports.` : "Nothing is waiting."),
			h(
				"div.columns.cases",
				cases.map((each) => caseCard(shown, act, each)),
			),
			actions(
				offset > 0 && link("First cases", "/moderate"),
				next < total && link("Later cases", `/moderate?offset=${next}`),
				button("Look again", render, ".plain"),
			),
		];
	});

/** @type {View} */
const searchView = (scope, _, query) =>
	desk(scope, "Players", async (shown) => {
		const text = query.get("text") ?? "";
		const { players } = await shown.ask("mod_search", { text });
		const search = (/** @type {string} */ typed) => go(`/moderate/players?${new URLSearchParams({ text: typed })}`);
		return card(
			"Look up a player",
			field("A part of the name, or the id", "Search", search, { value: text, maxlength: 64, dir: "auto" }),
			text && !players.length && h("p.quiet", "Nobody matches."),
			h(
				"ul.rows",
				players.map((player) => h("li", subjectLink(player), markTag(player))),
			),
		);
	});

/** @param {Scope} shown @param {(entry: ModEntry) => unknown} undo @param {URLSearchParams} query @param {string} [player] */
async function logCard(shown, undo, query, player) {
	const { entries, next } = await shown.ask("mod_log", { player, before: query.get("before") });
	return card(
		"Log",
		entries.length
			? h(
					"ul.rows",
					entries.map((entry) => logRow(entry, undo)),
				)
			: h("p.quiet", "Nothing yet."),
		actions(next && link("Older", `${location.pathname}?before=${next}`)),
	);
}

/** @param {Moderate} act @param {ModPlayer} found */
function playerCard(act, { player, banned, private: isPrivate, moderator, name_locked, created_at, seen_at, rating }) {
	const states = Object.entries({ banned, private: isPrivate, moderator, "name locked": name_locked });
	return h(
		"section.card",
		h(
			"h2",
			nameOf(player),
			markTag(player),
			states.map(([state, holds]) => holds && tag(state)),
		),
		h(
			"p.quiet.small",
			`Id ${player.id} · since ${dateAndTime(created_at)} · seen ${dateAndTime(seen_at)}`,
			rating !== null && ` · rated ${rating}`,
		),
		moderator
			? h("p.quiet", "Only the operator can judge a moderator.")
			: actions(
					verdictButton(act, "Rename", "rename", { player }),
					name_locked && verdictButton(act, "Free the name", "free_name", { player }),
					banned
						? verdictButton(act, "Lift the ban", "unban", { player })
						: verdictButton(act, "Ban", "ban", { player }),
				),
	);
}

/** @type {View} */
const playerView = (scope, player, query) =>
	desk(scope, "Players", async (shown, act, undo) => {
		const found = await shown.ask("mod_player", { player });
		const results = found.results.map((result) => {
			const [seen, looks] = evidence(shown, result);
			return h(
				"section.card",
				seen,
				actions(looks),
				actions(!found.moderator && resultButtons(act, found.player, result, false)),
			);
		});
		return [playerCard(act, found), h("div.columns.cases", results), await logCard(shown, undo, query, player)];
	});

/** @type {View} */
export function moderateView(scope, id, query) {
	if (id === "log") return desk(scope, "Log", (shown, _act, undo) => logCard(shown, undo, query));
	return (id === "players" ? searchView : playerView)(scope, id, query);
}
