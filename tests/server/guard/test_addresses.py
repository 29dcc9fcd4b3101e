"""The names that a server answers to, and the links that lead to it."""

import pytest
import segno
from websockets.exceptions import InvalidStatus

import woodpile
from tests.server.client import Player
from woodpile.server.guard.addresses import ServerAddresses, read_public_url

PUBLIC = "https://games.example.org"


@pytest.mark.parametrize(
    ("addresses", "answered", "refused"),
    [
        (ServerAddresses(), "localhost 127.0.0.1 ::1", "192.168.1.5 attic games.example.org"),
        (ServerAddresses(public=PUBLIC), "localhost games.example.org", "192.168.1.5 example.org"),
        (
            ServerAddresses(False),
            "localhost 192.168.1.5 fd00::5 attic attic.local",
            "example.org attic.local.example.org",
        ),
        (ServerAddresses(False, name="Attic.example.org"), "attic.example.org", "example.org"),
    ],
)
def test_the_names_that_a_server_answers_to(addresses, answered, refused):
    assert all(map(addresses.answers_to, answered.split())) and not any(
        map(addresses.answers_to, ["", *refused.split()])
    )


def test_a_public_address_is_read_as_people_type_it():
    for typed in (PUBLIC, f" {PUBLIC}/ ", "Games.Example.org", f"{PUBLIC}:443"):
        assert read_public_url(typed) == PUBLIC
    assert read_public_url("http://attic:8080") == "http://attic:8080"
    for typed in ("", f"{PUBLIC}/woodpile", "ftp://example.org", "https://a b", f"{PUBLIC}:x", "https://["):
        with pytest.raises(woodpile.WoodpileError, match="must be like"):
            read_public_url(typed)


@pytest.mark.parametrize(
    ("addresses", "origin"),
    [
        (ServerAddresses(), None),
        (ServerAddresses(False, network="http://192.168.1.5:8632"), "http://192.168.1.5:8632"),
    ],
)
def test_an_invitation_has_the_address_that_others_can_use(serving, tmp_path, addresses, origin):
    with serving(tmp_path / "a.db", addresses=addresses) as server:
        host = Player(server)
        table = host.open_table(kind="friends", name="Ann")
        invitation = host.get(f"tables/{table}/invitation")
    assert (invitation["link"], invitation["local"]) == (f"{origin or server.url}/table/{table}", not origin)
    code = segno.make(invitation["link"], error="m")
    assert [list(map(int, row)) for row in invitation["qr"]] == list(map(list, code.matrix))


def test_other_sites_are_kept_out(server):
    player = Player(server)
    assert "default-src 'self'" in player.http.get("/").headers["content-security-policy"]
    assert player.http.get("/", headers={"Host": "example.org"}).status_code == 403
    other = {"Origin": "http://example.org"}
    assert player.http.post("/api/tables", json={"game": "tien-gow"}, headers=other).status_code == 403
    with pytest.raises(InvalidStatus), player.at(player.open_table(), origin="http://example.org"):
        pass
