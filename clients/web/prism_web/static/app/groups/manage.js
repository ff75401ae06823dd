// What only a group's owner may do.
import { confirmed } from "../platform/dialogs.js";
import { h } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { actions, button, card, field, nameOf, toast } from "../platform/widgets.js";
import { datesForm, seasonName } from "./dates.js";
import { isMine, memberName } from "./rows.js";

/** A button in a member's row, whose name says whom it is for. @param {string} label @param {Player} player @param {() => unknown} act */
function buttonFor(label, player, act) {
	const control = button(label, act, ".plain");
	control.ariaLabel = `${label}: ${player.name}`;
	return control;
}

/** @param {Scope} scope @param {League} league */
function membersCard(scope, { group, members }) {
	/** @param {Player} player */
	async function remove(player) {
		const cost = rich("{name} leaves the group’s tables, and no link lets them in again until you allow it.", {
			name: nameOf(player),
		});
		if (!(await confirmed(scope, tr("Remove this member?"), cost, tr("Remove")))) return;
		await scope.askNow("group_remove", { group, player: player.id });
	}
	/** @param {Player} player */
	async function handOver(player) {
		const cost = rich("{name} becomes the owner. You stay a member, and only they can hand it back.", {
			name: nameOf(player),
		});
		if (!(await confirmed(scope, tr("Hand the group over?"), cost, tr("Hand over")))) return;
		await scope.askNow("group_hand_over", { group, player: player.id });
	}
	const row = (/** @type {Member} */ { player }) =>
		h(
			"li",
			memberName({ player }),
			buttonFor(tr("Make owner"), player, () => handOver(player)),
			buttonFor(tr("Remove"), player, () => remove(player)),
		);
	const others = members.filter((member) => !isMine(member));
	return card(
		tr("Members"),
		others.length ? h("ul.members", others.map(row)) : h("p.quiet", tr("Nobody else is in the group.")),
	);
}

/** @param {Scope} scope @param {League} league */
function removedCard(scope, { group, removed }) {
	/** @param {Player} player */
	async function readmit(player) {
		// The next row moves under the thumb, so a second tap must not act unasked.
		const cost = rich("{name} can then join by the group’s link.", { name: nameOf(player) });
		if (!(await confirmed(scope, tr("Let this player back in?"), cost, tr("Allow")))) return;
		await scope.askNow("group_readmit", { group, player: player.id });
	}
	const row = (/** @type {Player} */ player) =>
		h(
			"li",
			memberName({ player }),
			buttonFor(tr("Let back in"), player, () => readmit(player)),
		);
	return removed.length > 0 && card(tr("Removed"), h("ul.members", removed.map(row)));
}

/** @param {Scope} scope @param {League} league */
function nameAndLinkCard(scope, { group, name }) {
	/** @param {string} name */
	const rename = async (name) =>
		toast(tr("The group is now {name}.", { name: (await scope.askNow("group_rename", { group, name })).name }));
	async function replaceLink() {
		const cost = tr(
			"Every link to the group stops working, members’ bookmarks too. Members stay, and find it under Ranks.",
		);
		if (!(await confirmed(scope, tr("Replace the link?"), cost, tr("Replace")))) return;
		await scope.askNow("group_replace_link", { group });
		toast(tr("The old link no longer works. The new one is under League."));
	}
	return card(
		tr("Name and link"),
		field(tr("Group name"), tr("Rename"), rename, { value: name, dir: "auto" }),
		h("p.quiet", tr("Whoever has the group’s link can join. Replace it if it has gone too far.")),
		actions(button(tr("Replace the link"), replaceLink)),
	);
}

/** @param {Scope} scope @param {League} league */
function seasonCard(scope, league) {
	/** @param {Days} [days] */
	async function setSeason(days) {
		await scope.askNow("group_set_season", { group: league.group, ...days });
		toast(
			days
				? tr("The season is now {dates}.", { dates: seasonName(days) })
				: tr("The season is now each calendar month."),
		);
	}
	return card(
		tr("Season"),
		h(
			"p.quiet",
			league.season
				? tr("The table counts {dates}.", { dates: seasonName(league) })
				: tr("The table starts afresh each month."),
		),
		datesForm(league, tr("Set the season"), setSeason),
		actions(league.season && button(tr("Go by months"), () => setSeason())),
	);
}

/** @param {Scope} scope @returns {LeagueSection} */
export const manageSection = (scope) => (league) =>
	h(
		"div.columns",
		h("div.stack", nameAndLinkCard(scope, league), seasonCard(scope, league)),
		h("div.stack", membersCard(scope, league), removedCard(scope, league)),
	);
