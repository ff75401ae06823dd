import pytest

from prism_server.platform.net.joining import join_modules, join_styles


def join(**sources):
    files = {f"/js/{name.replace('_', '/')}.js": source.encode() for name, source in sources.items()}
    return join_modules(files, "/js/app.js")


def test_modules_come_once_each_in_the_order_in_which_they_would_run():
    joined = join(
        app='import { a } from "./game/a.js";\nimport "./b.js";\nconst later = () => import("./c.js");\n',
        game_a='import {\n\tb,\n} from "../b.js";\nimport "../app.js";\nexport const a = () => b;\n',
        b='/** @type {import("./c.js").C} */\r\nexport let b;\r\n',
        c="export class C {}\n",
    )
    assert joined.parts == ["/js/b.js", "/js/game/a.js", "/js/app.js"]
    code = [line for line in joined.body.decode().splitlines() if line and not line.startswith("/")]
    assert code == ["export let b;", "export const a = () => b;", 'const later = () => import("./c.js");']


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("function taken() {}\n", "both declare `taken`"),
        ("export const { key: taken } = {};\n", "both declare `taken`"),
        ('import { taken as other } from "../app.js";\n', "plain names"),
        ('import * as app from "../app.js";\n', "plain names"),
        ("export default 1;\n", "plain names"),
    ],
)
def test_what_joining_would_change_the_meaning_of_is_refused(source, reason):
    with pytest.raises(ValueError, match=reason):
        join(app='import "./game/a.js";\nexport const taken = 1;\n', game_a=source)


def test_addresses_in_a_joined_module_still_count_from_its_own_folder():
    joined = join(app='import "./game/a.js";\n', game_a='const b = [() => import("../race/b.js"), import.meta.url];\n')
    assert '[() => import("./race/b.js"), new URL("./game/a.js", import.meta.url).href]' in joined.body.decode()


def test_style_sheets_keep_the_order_of_their_list():
    files = {"/all.css": b'@import "b/all.css";\n@import "a.css";\n', "/a.css": b"a {}", "/b/b.css": b"b {}"}
    files["/b/all.css"] = b'@import "b.css";\nc {}'
    assert join_styles(files, "/all.css").body == b"b {}c {}a {}"
