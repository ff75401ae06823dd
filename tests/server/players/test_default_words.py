"""The default word list refuses obscenities and lets real names in. The examples are model-labelled."""

import pkgutil
import random
from importlib import import_module
from itertools import product
from string import ascii_uppercase

import pytest
from faker import Faker
from faker.providers import person

from prism_server.players import word_choices
from prism_server.players.default_words import LANGUAGES, default_words, packaged
from prism_server.players.names import made_up_name
from tests.support.processes import ROOT

LOCALES = "en_US", "en_GB", "en_IN", "es_ES", "es_MX", "pt_BR", "pt_PT", "de_DE", "fr_FR", "ja_JP", "zh_CN", "ar_SA"

OBSCENE = {
    "en": "fuck, Fuck You, motherfucker, big cock, cunt, Asshole, bitches, wanker, slut, Big Dick, nigger, 🖕",
    "es": "puta, Hijo de puta, gilipollas, Mierda, cabrón, cabron, pendejo, coño, maricón, A la verga",
    "pt": "caralho, Filho da puta, Porra, buceta, foda-se, Vai tomar no cu, merda, viado",
    "de": "Arschloch, Hurensohn, Fotze, Wichser, Scheiße, SCHEISSE, Fick dich, Schlampe, Schwuchtel",
    "fr": "putain, Connard, salope, Enculé, encule, Fils de pute, merde, Nique ta mère, couilles",
    "ja": "ちんこ, まんこ大好き, セックス, ｾｯｸｽ, おっぱい星人, 変態さん, クソ野郎, 死ね, レイプ魔",
    "zh-Hans": "傻逼, 你是傻逼吗, 操你妈, 他妈的, 婊子, 大鸡巴, 王八蛋, 草泥马, 色情, 傻B",
    "ar": "شرموطة, يا ابن الشرموطة, كس امك, قحبة, منيوك, طيز, سكس, كسمك",
}
DISGUISED = """FUCK, fUcK, f.u.c.k, F U C K you, fu ck, fuuuuck, f*ck, f@ck, fück, ｆｕｃｋ, 𝐟𝐮𝐜𝐤,
    fu\u200dck, xXfuckXx, phuck,
    sh1t, $h!t, 5hit, sh*t, shiiit, Sh1t99, shit123, BigShit, s-h-i-t, Mr S H I T, ѕhіt, SHІT, a$$, @ss, a55, asssss,
    a$$hole, b1tch, b!tch, c0ck, c*nt, p0rn, pu55y, n1gg3r, put4, m13rda, Sch3isse, 傻 逼, ち ん こ, شـرمـوطـة, طِيز"""
HARMLESS = """Scunthorpe, Hancock, Matsushita, Penistone, Cockburn, Dickens, Sussex, Assange, Cassandra, Kshitij,
    Shittu, Nazir, Phuc, Fukuda, Analía, Ana L., Ana13, Dick Van Dyke, De Cock, Kike García, Concha, Giovanni Verga,
    Pinto, Pau, Quim, Semen Petrov, Guro, Poon, Adolf Fick, Péter, Priya Sharma, Nik, CUI Wei, Como, Niggemann, Mose,
    Ball Sort Club, Friday night, Class 7B, Room 455, Year 5 Extra, Summa cum laude, Hardcore sorters, Huré,
    Blue Tit, Pen is mightier, Gay Chess Club, Bitte warten, Café con leche, Caça ao tesouro, Les P'tits Loups,
    Toujours en retard, Clube da cerveja, パチンコ部, ポルトガル, サセックス大学, アナログ, グローバル, ファンタジー,
    カント, 縛りプレイ, 女性交流会, 体操比赛, 处女座, 生日你好, 成人组, 三月经济, نادي الشعر, جاد, كسرى, زبير"""


def listed(text):
    return [name.strip() for name in text.split(",")]


def refused(names):
    return {name for name in names if default_words().are_in(name)}


def test_every_language_of_the_page_has_a_list():
    catalogues = (ROOT / "clients/web/prism_web/static/languages").glob("*.json")
    assert {file.stem for file in catalogues} == set(LANGUAGES) == set(OBSCENE)


@pytest.mark.parametrize("names", [*OBSCENE.values(), DISGUISED], ids=[*OBSCENE, "disguised"])
def test_obscenities_are_refused(names):
    assert refused(listed(names)) == set(listed(names))


def test_names_and_titles_that_only_resemble_one_pass():
    assert refused(listed(HARMLESS)) == set()


@pytest.mark.slow
def test_of_the_names_of_every_country_only_the_worst_words_are_refused():
    names = set()
    for locale in pkgutil.iter_modules(person.__path__):
        provider = import_module(f"{person.__name__}.{locale.name}").Provider
        for field in dir(provider):
            if "name" in field and "format" not in field and isinstance(getattr(provider, field), tuple | list | dict):
                names.update(name for name in getattr(provider, field) if isinstance(name, str))
    assert len(names) > 60_000
    assert refused(names) == {"Merda", "Nazi", "Puto"}


@pytest.mark.parametrize("locale", LOCALES)
def test_full_names_pass(locale):
    (fake := Faker(locale)).seed_instance(1)
    assert refused(fake.name() for _ in range(1000)) == set()


def test_made_up_names_and_classes_pass():
    rng = random.Random(1)
    guests = {made_up_name(rng, digits=0) for _ in range(20_000)}
    assert len(guests) == 32 * 32
    numbered = (f"Amber Fox {number}" for number in range(10_000))
    classes = (f"Class {year}{letter}" for year, letter in product(range(1, 14), ascii_uppercase))
    assert refused([*guests, *numbered, *classes]) == set()


def test_our_choices_still_concern_the_package_s_lists():
    entries = {entry for language in LANGUAGES for entry in packaged(language)}
    assert (word_choices.LEFT_OUT - entries, word_choices.MISSING & entries) == (set(), set())
