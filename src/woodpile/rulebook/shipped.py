"""The games that come with Woodpile."""

from __future__ import annotations

#: Each game's package, which has its `DEFINITION`. It is imported when the game is first loaded.
PACKAGES = {
    "tien-gow": "tien_gow.classic",
    "ancient-tiles": "tien_gow.ancient_tiles",
    "folk-tien-gow": "tien_gow.folk",
    "xian-pai": "tien_gow.xian_pai",
    "moving-mice": "tien_gow.moving_mice",
    "nau-tin-kau": "tien_gow.nau_tin_kau",
    "bagchen": "bagchen",
    "ho-hpai": "ho_hpai.classic",
    "ho-hpai-culin": "ho_hpai.culin",
    "tok": "ho_hpai.tok",
    "six-tigers": "money.six_tigers",
    "madiao": "money.madiao",
    "kanhu": "money.kanhu",
    "kanhu-60": "money.kanhu_60",
    "cha-kau-tsz": "money.cha_kau_tsz",
    "kanhu-120": "money.kanhu_120",
    "luan-chuo": "luan_chuo",
    "bat": "banking.bat",
    "che-ma-gu": "banking.che_ma_gu",
}

#: The game that a command takes if it is given none.
DEFAULT = "tien-gow"

#: The games that a reader of format 1 of the records knows. This list never grows.
IN_RECORD_FORMAT_1 = frozenset(
    [
        "tien-gow",
        "ancient-tiles",
        "folk-tien-gow",
        "xian-pai",
        "moving-mice",
        "nau-tin-kau",
        "bagchen",
        "ho-hpai",
        "ho-hpai-culin",
        "tok",
        "six-tigers",
        "kanhu",
        "kanhu-60",
        "cha-kau-tsz",
        "kanhu-120",
        "luan-chuo",
    ]
)
