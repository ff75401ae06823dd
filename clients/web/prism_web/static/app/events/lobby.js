// Waiting for the first round, as one who has joined.
import { requireOnline } from "../platform/connection.js";
import { h, patch } from "../platform/dom.js";
import { askNickname } from "../platform/forms.js";
import { rich, tr } from "../platform/messages.js";
import { actions, button, nameOf } from "../platform/widgets.js";
import { count, dotted } from "../platform/words.js";
import { demonstration } from "./demonstration.js";
import { calendarButton, heading, hostLink, leaveButton } from "./parts.js";
import { join } from "./seat.js";
import { lastResultsLink } from "./series.js";
import { startButton } from "./start-time.js";
import { format, progress, schedule } from "./words.js";

/** @type {EventPhase} */
export function lobby(scope) {
	const [above, below] = [h("div.stack"), h("div.stack")];
	// The question is withdrawn when a host fixes my nickname.
	let question = scope.child();
	/** @param {EventFrame} event */
	function draw(event) {
		const player = event.me?.player ?? { name: "" };
		if (event.nickname_fixed) question.close();
		function changeNickname() {
			question = scope.child();
			askNickname(question, tr("Change your nickname"), player.name, async (nickname) => {
				await requireOnline();
				await join(event.event, nickname);
			});
		}
		patch(
			above,
			heading(event, rich("You’re in, {name}", { name: nameOf(player) })),
			h("p", h("strong", progress(event)), ` · ${count(event.players, "player")}`),
		);
		patch(
			below,
			h("p.quiet.small", format(event)),
			h("p.quiet.small", event.scheduled_at && dotted(schedule(event), tr("Have this page open then."))),
			actions(event.hosting && startButton(scope, event), calendarButton(scope, event)),
			actions(
				!event.nickname_fixed && button(tr("Change nickname"), changeNickname, ".plain"),
				lastResultsLink(event),
				hostLink(event),
				leaveButton(scope, event),
			),
		);
	}
	return { root: h("div.cover", above, demonstration(scope), below), draw };
}
