// All the levels, a chapter at a time, and the way to go on with them.
import { stars, starsName } from "../games/stars.js";
import { h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { keepPlace, keptCount } from "../platform/router.js";
import { loadStyles } from "../platform/styles.js";
import { actions, link, page } from "../platform/widgets.js";
import { dotted } from "../platform/words.js";
import { keepingOffer } from "./keeping.js";
import { levelName } from "./links.js";
import { CHAPTER_LEVELS, chapterName, chapterOf, chapterStars, lessonOf, levelList, tally } from "./list.js";
import { ifAnsweredSoon } from "./patience.js";
import { bestOn, LEVEL_COUNT, levelProgress, nextLevel } from "./progress.js";

/** Follows my stars, and gives the list once there is enough to draw. @param {Scope} scope */
async function listWithStars(scope) {
	const answered = ifAnsweredSoon(scope.follow("levels", {}, () => {}));
	const [list] = await Promise.all([levelList(), loadStyles("levels/levels"), answered]);
	return list;
}

/** @param {LevelProgress} progress */
function totals(progress) {
	const { sorted, stars } = tally(progress.stars);
	if (!sorted) return tr("A thousand boards, from easy to very hard. They need no network.");
	return dotted(
		tr("{n} of {most} sorted", { n: sorted, most: LEVEL_COUNT }),
		tr("{n, plural, one {# star} other {# stars}}", { n: stars }),
	);
}

/** @param {LevelProgress} progress */
function continueLink(progress) {
	const next = nextLevel(progress);
	const label = progress.last ? tr("Continue") : tr("Begin");
	return next > 0 && link(dotted(label, levelName(next)), `/level/${next}`, ".primary");
}

/** A chapter's levels as a row of cells, each lit by its stars. @param {LevelProgress} progress @param {number} chapter */
const chapterBar = (progress, chapter) =>
	h(
		"span.chapter-bar",
		levelsOf(chapter).map((level) => h("i", { "data-stars": bestOn(progress, level) })),
	);

/** @param {number} chapter */
const levelsOf = (chapter) =>
	Array.from({ length: CHAPTER_LEVELS }, (_, at) => (chapter - 1) * CHAPTER_LEVELS + at + 1);

/** @param {Scope} scope */
export async function continueCard(scope) {
	const root = h("section.card.continue");
	const list = await listWithStars(scope);
	function draw() {
		const progress = levelProgress();
		const chapter = chapterOf(nextLevel(progress) || LEVEL_COUNT);
		patch(
			root,
			h(
				"header",
				h("h2", dotted(chapterName(chapter), lessonOf(list, chapter)[0])),
				h("p.quiet.small", totals(progress)),
			),
			chapterBar(progress, chapter),
			actions(continueLink(progress), link(tr("All levels"), "/levels")),
		);
	}
	scope.on("levels", draw);
	draw();
	return root;
}

/** @param {LevelProgress} progress @param {number} level */
function levelLink(progress, level) {
	const best = bestOn(progress, level);
	return h(
		"a",
		{ href: `/level/${level}${best ? "?again" : ""}`, "aria-label": dotted(levelName(level), best && starsName(best)) },
		{ class: level === nextLevel(progress) ? "next" : best ? "sorted" : "" },
		h("b", level),
		stars(best),
	);
}

/** @type {View} */
export async function chaptersView(scope) {
	const [lead, ways, offer] = [h("span"), actions(), h("div.stack")];
	const [opened, others] = [h("section.card.chapter", { tabindex: -1 }), h("div.chapters")];
	let chosen = Math.min(keptCount("chapter"), chapterOf(LEVEL_COUNT));
	const list = await listWithStars(scope);
	const offerToKeep = keepingOffer(scope, draw);

	/** @param {number} chapter */
	function choose(chapter) {
		chosen = chapter;
		keepPlace({ chapter });
		draw();
		opened.focus({ preventScroll: true });
		opened.scrollIntoView({ block: "nearest" });
	}
	function draw() {
		const progress = levelProgress();
		const shown = chosen || chapterOf(nextLevel(progress) || LEVEL_COUNT);
		const [name, tip] = lessonOf(list, shown);
		patch(lead, totals(progress));
		patch(ways, continueLink(progress));
		patch(offer, tally(progress.stars).sorted >= CHAPTER_LEVELS && offerToKeep());
		patch(
			opened,
			h(
				"header",
				h("p.eyebrow", dotted(chapterName(shown), chapterStars(progress, shown))),
				h("h2", name),
				h("p.quiet.small", tip),
			),
			h(
				"div.levels",
				levelsOf(shown).map((level) => levelLink(progress, level)),
			),
		);
		const tile = (/** @type {number} */ chapter) =>
			h(
				"button",
				{ onclick: () => choose(chapter), "aria-pressed": `${chapter === shown}` },
				h("small.quiet", chapterName(chapter)),
				h("strong", lessonOf(list, chapter)[0]),
				chapterBar(progress, chapter),
				h("small.quiet", chapterStars(progress, chapter)),
			);
		patch(
			others,
			list.lessons.map((_, index) => tile(index + 1)),
		);
	}
	scope.on("levels", draw);
	draw();
	return page(tr("Levels"), lead, ways, offer, h("div.columns.map", opened, others));
}
