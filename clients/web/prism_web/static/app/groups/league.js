// A group's own address: its league for a member, and an invitation for anyone else.
import { me } from "../platform/connection.js";
import { h, patch } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { redirect, setTitle } from "../platform/router.js";
import { nameOf, tabs } from "../platform/widgets.js";
import { followLeague } from "./following.js";
import { leagueCards, memberButtons } from "./hooks.js";
import { manageSection } from "./manage.js";
import { followMembership, groupCard, groupInvitation } from "./membership.js";
import { SHORT_LIST } from "./rows.js";
import { seasonSection } from "./season.js";
import { todaySection } from "./today.js";

/** @param {League} league */
function whoRunsIt({ owner, members }) {
	if (owner === me.id) return tr("You own this group.");
	const player = members.find((member) => member.player.id === owner)?.player;
	return player && rich("{name} owns this group.", { name: nameOf(player) });
}

/** @param {League} league @param {boolean} isManaging */
function groupTabs({ group, owner }, isManaging) {
	/** @type {[Child, string, boolean][]} */
	const links = [
		[tr("League"), `/group/${group}`, !isManaging],
		[tr("Leaderboards"), `/leaderboard?group=${group}`, false],
	];
	if (owner === me.id) links.push([tr("Manage"), `/group/${group}?manage`, isManaging]);
	return tabs(tr("This group"), links);
}

/** @type {View} */
export async function groupView(scope, code, query) {
	const mine = await followMembership(scope, code, (group) => `/group/${group}${location.search}`);
	if (!mine) return groupInvitation(scope, code, query);
	const { group } = mine;
	const isManaging = query.has("manage");
	const days = { first_day: query.get("from") || undefined, last_day: query.get("to") || undefined };

	/** @type {League | undefined} */
	let latest;
	/** @type {(() => unknown)[]} */
	const painters = [];
	function paintAll() {
		for (const paint of painters) paint();
	}
	/** An element that is drawn again from each state of the league. @param {LeagueSection} draw */
	function section(draw) {
		const element = h("div.stack");
		function redraw() {
			if (latest) patch(element, draw(latest, redraw));
		}
		painters.push(redraw);
		return element;
	}

	const [cards, buttons] = await Promise.all([
		leagueCards.fill(scope, group, isManaging),
		isManaging ? [] : memberButtons.fill(scope, paintAll),
	]);
	const today = section(todaySection((player) => buttons.map((buttonFor) => buttonFor(player))));
	// A few people want to know who has played; many, who leads.
	const isSmall = mine.members <= SHORT_LIST;
	const content = h(
		"div.page.league",
		section((league) => [
			h("header", h("h1", nameOf(league)), h("p.quiet", whoRunsIt(league))),
			groupTabs(league, isManaging),
		]),
		isManaging
			? [section(manageSection(scope)), cards]
			: h(
					"div.columns.wide",
					h("div.stack", isSmall && today, section(seasonSection(scope, !!days.first_day))),
					h(
						"div.stack",
						!isSmall && today,
						cards,
						section((league) => groupCard(scope, group, league.members.length)),
					),
				),
	);
	await followLeague(scope, { group, ...days }, (league) => {
		if (isManaging && league.owner !== me.id) return redirect(`/group/${league.group}`);
		latest = league;
		paintAll();
		if (content.isConnected) setTitle();
	});
	return content;
}
