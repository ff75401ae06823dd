// Making an event: a name and a preset are enough, and all else can be changed.
import { fill, h, patch } from "../platform/dom.js";
import { form } from "../platform/forms.js";
import { tr, withoutMarks } from "../platform/messages.js";
import { go } from "../platform/router.js";
import { site } from "../platform/site.js";
import { loadStyles } from "../platform/styles.js";
import { actions, button, choice, page } from "../platform/widgets.js";
import { dotted, nameIn } from "../platform/words.js";
import { localMoment, TIME_INPUT, timeZone, zoneNote } from "./start-time.js";
import { format, ROUND_NAMES } from "./words.js";

const partyOf = (/** @type {string} */ site) => withoutMarks(tr("{site} party", { site }));
const PRESET_NAMES = {
	quick: tr("preset|Quick"),
	classic: tr("preset|Classic"),
	long: tr("preset|Long"),
	daily: tr("Daily"),
};

/** @param {string} label @param {HTMLElement} control */
const labelled = (label, control) => h("label.labelled", h("span", label), control);

/** @param {Choices} choices @param {Attributes} [attributes] */
const select = (choices, chosen = "", attributes = {}) =>
	h(
		"select",
		attributes,
		Object.entries(choices).map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
	);

/** The presets, and under "Custom" the settings themselves, starting from the last preset. @param {EventPresets} offered */
function roundsEditor(offered) {
	/** @type {EventSettings} */
	const settings = { rounds: [], round_s: 0, break_s: 0 };
	const [summary, custom] = [h("p.quiet.small", { role: "status" }), h("div.stack")];

	function summarise() {
		const { rounds, round_s, break_s } = settings;
		const minutes = Math.ceil((rounds.length * round_s + (rounds.length - 1) * break_s) / 60);
		patch(
			summary,
			dotted(format(settings), tr("About {minutes, plural, one {# minute} other {# minutes}} at most", { minutes })),
		);
	}
	/** @param {string} label @param {"round_s" | "break_s"} name */
	function seconds(label, name) {
		const [min, max] = offered[name];
		const input = h("input", { type: "number", required: true, min, max, value: settings[name] });
		input.oninput = () => {
			settings[name] = input.valueAsNumber || min;
			summarise();
		};
		return labelled(label, input);
	}
	const list = h("div.pairs");
	const add = button(tr("Add a round"), () =>
		setRounds([...settings.rounds, settings.rounds.findLast((round) => round !== "daily") ?? "easy"]),
	);
	const drop = button(tr("Drop the last"), () => setRounds(settings.rounds.slice(0, -1)));
	/** @param {string[]} rounds */
	function setRounds(rounds) {
		settings.rounds = rounds;
		const pickers = rounds.map((round, index) => {
			const picker = select(ROUND_NAMES, round);
			picker.onchange = () => {
				rounds[index] = picker.value;
				summarise();
			};
			return labelled(tr("Round {round}", { round: index + 1 }), picker);
		});
		fill(list, pickers);
		add.disabled = rounds.length === offered.most_rounds;
		drop.disabled = rounds.length === 1;
		summarise();
	}
	/** @param {string} name */
	function choose(name) {
		const preset = offered.presets.find((each) => each.name === name);
		const { rounds, round_s, break_s } = preset ?? settings;
		Object.assign(settings, { rounds: [...rounds], round_s, break_s });
		const times = h(
			"div.pairs",
			seconds(tr("Seconds per round"), "round_s"),
			seconds(tr("Seconds per break"), "break_s"),
		);
		fill(custom, !preset && [times, actions(add, drop), list]);
		setRounds(settings.rounds);
	}
	choose(offered.usual);
	const names = Object.fromEntries(offered.presets.map(({ name }) => [name, nameIn(PRESET_NAMES, name)]));
	return {
		root: [choice(tr("Rounds"), { ...names, custom: tr("preset|Custom") }, offered.usual, choose), summary, custom],
		settings,
	};
}

function startEditor() {
	const time = h("input", TIME_INPUT);
	const repeat = select({ "": tr("Never"), daily: tr("repeat|Daily"), weekly: tr("repeat|Weekly") });
	const fields = h("div.stack");
	const zone = h("p.quiet.small", zoneNote());
	const choose = (/** @type {string} */ when) =>
		fill(fields, when && [labelled(tr("Date and time"), time), labelled(tr("Repeat"), repeat), zone]);
	return {
		root: [choice(tr("when|Start"), { "": tr("When I say"), timed: tr("At a set time") }, "", choose), fields],
		read: () =>
			time.isConnected && {
				starts_at: localMoment(time.value),
				...(repeat.value && { repeat: repeat.value, time_zone: timeZone }),
			},
	};
}

/** @type {View} */
export async function newEventView(scope, _, query) {
	const [{ groups }, offered] = await Promise.all([
		scope.ask("account"),
		scope.ask("event_presets"),
		loadStyles("events/events"),
	]);
	const defaultName = partyOf([...partyOf(site.name)].length > offered.name_characters ? "Prism Sort" : site.name);
	const name = h("input", { dir: "auto", autocomplete: "off", placeholder: defaultName });
	const [rounds, start] = [roundsEditor(offered), startEditor()];
	const audiences = Object.fromEntries([
		["", tr("Only those with the code")],
		...groups.map(({ group, name }) => [group, name]),
	]);
	const group = select(audiences, query.get("group") ?? "");
	let madeUpNames = false;
	const nicknames = choice(tr("Nicknames"), { "": tr("Players choose"), on: tr("Made-up names only") }, "", (on) => {
		madeUpNames = !!on;
	});

	async function create() {
		const fields = {
			name: name.value.trim() || defaultName,
			group: group.value || undefined,
			made_up_names: madeUpNames,
		};
		const { event } = await scope.askNow("event_create", { ...fields, ...rounds.settings, ...start.read() });
		go(`/e/${event}/host`, true);
	}
	const fields = [
		labelled(tr("Name"), name),
		rounds.root,
		start.root,
		nicknames,
		groups.length > 0 && labelled(tr("Listed for"), group),
	];
	return h(
		"div.event.narrow-page",
		page(
			tr("Host an event"),
			tr("A whole room races the same boards. Players need only a link or a code."),
			form("form.card", fields, h("button.button.primary", tr("Create the event")), create),
		),
	);
}
