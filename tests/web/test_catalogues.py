"""Every catalogue has every message and no other, with the placeholders of the English and its own plurals."""

import re

import pytest
from pyicumessageformat import Parser

from tests.support.messages import CATALOGUES, catalogue, english
from tests.support.page_files import STATIC

ENGLISH = english()
LANGUAGES = sorted(path.stem for path in CATALOGUES.glob("*.json"))
every_language = pytest.mark.parametrize("language", LANGUAGES)
PARSER = Parser({"allow_tags": True, "strict_tags": True})
PLURAL_KINDS = "plural", "selectordinal"


def every_language_before_a_release(always):
    """For a test that opens a browser. It runs in `always` every time, and in the rest in `make release-check`."""
    cases = [pytest.param(each, marks=[pytest.mark.release] * (each != always)) for each in LANGUAGES]
    return pytest.mark.parametrize("language", cases)


def nodes_in(parts, within=()):
    """Each placeholder, plural and element, with the kinds of those around it."""
    for node in (part for part in parts if not isinstance(part, str)):
        yield node, within
        branches = [*node.get("options", {}).values(), node.get("contents", [])]
        for branch in branches:
            yield from nodes_in(branch, (*within, node.get("type")))


def placeholders(text):
    nodes = [node for node, _ in nodes_in(PARSER.parse(text))]
    values = {node["name"] for node in nodes if node.get("type") != "tag"}
    return values, sorted(node["name"] for node in nodes if node.get("type") == "tag")


def beyond_the_page(text):
    """What ICU allows, but `messages.js` would show as it is written."""
    faults = re.findall(r"'[{}<#']|\{\s+\w+\s*\}|\{\w+\s+\}", text)
    for node, within in nodes_in(PARSER.parse(text)):
        kind, is_in_plural = node.get("type"), bool({*within} & {*PLURAL_KINDS})
        is_plain = kind is None or node.get("hash")
        if not is_plain and (is_in_plural or kind not in (*PLURAL_KINDS, "tag") or node.get("offset")):
            faults.append(node["name"])
    return faults


def test_the_english_catalogue_is_what_the_code_says():
    assert catalogue("en") == ENGLISH, "run `make generate`"


def test_the_page_offers_exactly_the_languages_that_have_a_catalogue():
    offered = re.search(r"LANGUAGES = \{(.*?)\}", (STATIC / "app/platform/language.js").read_text("utf-8"), re.DOTALL)[
        1
    ]
    assert sorted(re.findall(r'([\w-]+)"?: "', offered)) == LANGUAGES


@every_language
def test_no_message_is_missing_or_unused(language):
    translated = {key for key, text in catalogue(language).items() if text.strip()}
    assert {"missing": ENGLISH.keys() - translated, "unused": translated - ENGLISH.keys()} == {
        "missing": set(),
        "unused": set(),
    }


@every_language
def test_placeholders_and_elements_match_the_english(language):
    messages = catalogue(language).items()
    assert {key: text for key, text in messages if placeholders(text) != placeholders(ENGLISH.get(key, text))} == {}
    assert {key: faults for key, text in messages if (faults := beyond_the_page(text))} == {}


@pytest.mark.parametrize(
    "text", ["{a, select, x {y} other {z}}", "{n, plural, other {<b>#</b>}}", "l'{name}", "{n, number}", "{ name }"]
)
def test_syntax_that_the_page_lacks_is_noticed(text):
    assert beyond_the_page(text)


@every_language
@pytest.mark.asyncio(loop_scope="session")
async def test_each_plural_has_the_forms_of_its_language(browser, language):
    """Those of the numbers up to 200: a form that only a million takes may be left to `other`."""
    async with await browser.new_page() as page:
        needed, known = await page.evaluate(
            """language => { const rules = new Intl.PluralRules(language);
                const { pluralCategories } = rules.resolvedOptions();
                return [[...Array(201).keys()].map((n) => rules.select(n)), pluralCategories] }""",
            language,
        )
    wrong = {}
    for key, text in catalogue(language).items():
        for node, _ in nodes_in(PARSER.parse(text)):
            forms = {form for form in node.get("options", {}) if not form.startswith("=")}
            if node.get("type") == "plural" and not {*needed} <= forms <= {*known}:
                wrong[key] = forms
    assert wrong == {}


# It begins with a comma or ends on a word that wants more, or its note says what it is to be joined to.
PART_OF_A_SENTENCE = re.compile(
    r"^(before|after) an? [a-z ]+\||(^|\|)[ ,:;…]|\b(to|at|in|of|by|from|for|with|and|or|as|into|than|against|v),?$"
)
WHOLE_ALL_THE_SAME = {"Listed for", "Let back in", "You’re in", "Tap it in", "A look was asked for", "Sign in"}


def test_no_message_is_a_part_of_a_sentence():
    """Another language may put the rest on its other side: "from 5" is 5から."""
    assert {key for key in ENGLISH if PART_OF_A_SENTENCE.search(key)} - WHOLE_ALL_THE_SAME == set()


@pytest.mark.parametrize("key", ["under a tube|from", "Scan, or go to", "note|, as {name}", "after a figure|points"])
def test_a_part_of_a_sentence_is_noticed(key):
    assert PART_OF_A_SENTENCE.search(key)


def test_no_message_takes_a_label_as_a_value():
    """A label has one form, and a sentence in another language may need it in another."""
    labels = {"outcome", "pour", "earned", "terms", "board", "size", "rounds"}
    assert {key for key, text in ENGLISH.items() if placeholders(text)[0] & labels} == set()


def test_no_message_uses_a_word_that_only_the_code_knows():
    jargon = re.compile(r"\b(floors?|ghosts?|blind|deals?|dealt|provisional|friendly|(a|the|this|that) run)\b", re.I)
    assert [text for text in ENGLISH.values() if jargon.search(re.sub(r"\{\w+\}", "", text))] == []


# Comments, regular expressions and messages come first, so that what is left to capture is any other string.
STRINGS = re.compile(
    r"""/\*[\s\S]*?\*/|//.*|(?<=[(=:,] )/.+?/|\b(?:tr|rich|TypeError)\(\s*(?:"(?:[^"\\]|\\.)*"|`.*?`)"""
    r"""|"((?:[^"\\\n]|\\.)*)"|`([^`]*)`"""
)
READS_AS_ENGLISH = re.compile(r"^[A-Z][a-z’]+(?:$|[ .,?…!])|\b[a-z]{2,} [a-z]{2,}\b")
NOT_FOR_READING = {
    *(
        "Prism Sort",
        "Bearer ${token}",
        "signed out",
        "English",
        "Deutsch",
        "Moves",
        "Par",
        "Fewest",
        "Enter",
    ),
    *("forced-color-adjust:none;color-scheme:only light", "nav a", "#top nav"),
}


def test_no_string_in_the_code_reads_as_english_unless_it_is_a_message():
    """This reaches the rare sentences, which the pseudo-language's tour never brings up."""
    found = {
        text: script.name
        for script in STATIC.glob("app/**/*.js")
        for texts in STRINGS.findall(script.read_text("utf-8"))
        for text in texts
        if READS_AS_ENGLISH.search(re.sub(r"\$\{.*\}", "0", text)) and text not in NOT_FOR_READING
    }
    assert found == {}
