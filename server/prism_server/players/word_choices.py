"""Where the default list departs from the package's, which were made for chat and not for names. Model-labelled."""


def _entries(text: str) -> frozenset[str]:
    """`_` stands for a space."""
    return frozenset(entry.replace("_", " ") for entry in text.split())


# Given names and surnames.
_NAMES = _entries("""
    boner butt cocks coon coons cumming dick felch guro hoe hooker kike lolita poon santorum semen shota swinger tit
    concha marica negro orina verga ariano cona pau pinto quim xana
    bimbo fick kimme mufti poppen rosette schiesser cailler clito gerber péter pipi zizi
    nayak nek nik kos sharma zeb zep جاد زان سادي سادى カント ディック ロリータ 花柳
""")
# Words with an everyday meaning in one of our languages, or that belong in a lesson.
_EVERYDAY = _entries("""
    ball_kicking big_black cornhole domination escort girl_on hard_core hardcore jelly_donut skeet snatch snowballing
    tainted_love taste_my tied_up twinkie xxx
    asesinato asno caca drogas heroína infierno maldito martillo pis trio
    aborto amador aranha burro cerveja comer consolo frango_assado inferno mama saco torneira
    lümmel vögeln bander bite bitte bosser con drague folle gerbe gueule meuf pédale ramoner tanche teuf veuve
    いたずら ウェブカメラ エスコート スリット なめ しばり ハードコア ファンタジー フック ラバー ローター ボールを蹴る
    女王様 女子高生 女装 支配 挿入 噴出 幼児 誘惑 両性 両刀 殺人事件 縛り
    13点 十三点 九游 交配 你全家 你妈 他妈 他娘 他奶奶 妈妈的 妈比 娘的 几八 机八 刚度 卵子 精子 后庭 吹箫
    成人 激情 祖宗 私服 老二 老母 老味 肥西 靠北 靠背
    اركب اقعد اندر بتاع بوكسر تعبان جنس جوزي حمام سلب شعر عايز علق فرس لبن لبوة لبوه
    مبادل متع محروم مرات مراتي مراتى نكته واقف ورا
""")
# What people are is no insult.
_IDENTITIES = _entries("""
    bissexual heterosexual homem_gay homosexual lésbica travesti ゲイの男性 ユダヤ人 ラティーナ レズビアン 人種 ليسبيان
""")
LEFT_OUT = _NAMES | _EVERYDAY | _IDENTITIES

# Names, places and phrases that hold a listed word, or look like one.
HARMLESS = _entries("""
    cum_laude de_cock en_retard p_tits huré áss cuntz
    パチンコ ガチンコ エセックス サセックス ミドルセックス ユニセックス
""")

# Common obscenities that the package lacks. A word that is left out above is still refused in these phrases.
MISSING = _entries("""
    arse fag fags hitler nazis piss sluts twats big_dick my_dick suck_dick
    joder pendejo pendeja putas puto la_verga chinga_tu_madre culero imbecil viado arrombado tomar_no_cu
    fick_dich nique ta_gueule
    ちんちん チンチン マンコ うんこ ウンコ くそ クソ 死ね 傻b
""")

# Refused inside longer words too, where there is a `*`, and however they are split.
UNMISTAKABLE = _entries("""
    *fuck* cunt* *cunt *nigger* *nigga *niggas *faggot* *bitch* *whore* *asshole* *dickhead* *cocksuck* *blowjob* *dildo
    *bullshit* *shithead* *shitface* *shithole* wanker* *pussy pornhub*
    *mierda* *gilipolla* *hijodeputa* *hijueputa* *maricon *caralho* *buceta* *filhodaputa*
    *arschloch* *hurensohn* *fotze* *wichser* scheiss* *schlampe *connard* *salope *putain* encule* *filsdepute*
    ちんこ チンコ ちんぽ チンポ まんこ おっぱい オッパイ セックス オナニー 巨乳 淫乱 膣
    屄 肏 屌 傻逼 煞笔 草泥马 操你 婊子 贱人 贱货 骚货 骚逼 鸡巴 雞巴 妓女 强奸 轮奸 屁眼 肛交 阴茎
    *شرموط* *قحبة *منيوك* *متناك* كسمك كسامك
""")
