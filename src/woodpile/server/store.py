"""The database of matches."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path

from woodpile.errors import WoodpileError
from woodpile.server import schema
from woodpile.server.sitting import Seat, Sitting
from woodpile.table import Game, Match
from woodpile.words import tr
from woodpile.words.typed import printable


class StoreError(WoodpileError):
    """The database could not be opened, read or written."""


class OutOfDateError(WoodpileError):
    """Another server changed the table first."""


def default_url() -> str:
    folder = user_data_path("woodpile", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(tr("Cannot write {path}: {problem}.", path=folder, problem=error.strerror)) from None
    return sa.URL.create("sqlite", database=str(folder / "woodpile.db")).render_as_string()


def _cause(error: Exception) -> str:
    return printable(str(getattr(error, "orig", None) or error).partition("\n")[0])


def _engine(url: str) -> sa.Engine:
    parsed = sa.make_url(url) if "://" in url else sa.URL.create("sqlite", database=url)
    if parsed.get_backend_name() != "sqlite":
        return sa.create_engine(parsed)
    if parsed.database in (None, "", ":memory:"):
        raise ValueError(tr("it must be a file, or matches could not be resumed"))
    engine = sa.create_engine(parsed)

    # Python's sqlite3 starts no transaction for a read or a change of schema, so they are started here.
    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


class Store:
    """Every method is one transaction, and may be called from any thread."""

    def __init__(self, url: str) -> None:
        """Opens the database at a SQLAlchemy URL or a file's path, and brings its schema up to date."""
        try:
            self._engine = _engine(url)
            self._migrate()
        except StoreError:
            raise
        except (sa.exc.SQLAlchemyError, ImportError, ValueError) as error:
            raise StoreError(tr("Cannot open the database: {problem}.", problem=_cause(error))) from None

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option(
            "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
        )
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        with self._engine.begin() as connection:
            if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
                raise StoreError(tr("The database was written by a newer Woodpile. Upgrade to open it."))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        if self._engine.dialect.name == "sqlite":
            raw = self._engine.raw_connection()
            raw.cursor().execute("PRAGMA journal_mode=WAL")
            raw.close()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except sa.exc.SQLAlchemyError as error:
            message = tr("The database failed, so nothing was changed: {problem}.", problem=_cause(error))
            raise StoreError(message) from None

    def create(self, sitting: Sitting) -> None:
        with self._transaction() as connection:
            game = {"game": sitting.game.name, "options": sitting.game.options, "length": sitting.length}
            connection.execute(schema.tables.insert().values(id=sitting.id, **game, **_progress(sitting)))
            seats = [
                {"table_id": sitting.id, "seat": n, **vars(seat)} for n, seat in enumerate(sitting.seats)
            ]
            connection.execute(schema.seats.insert(), seats)
            _insert_deal(connection, sitting)

    def save(self, before: Sitting, after: Sitting) -> None:
        """Replaces `before`, which must still be what is stored."""
        tables, deals = schema.tables, schema.deals
        with self._transaction() as connection:
            unchanged = (tables.c.id == before.id, tables.c.version == before.version)
            if connection.execute(tables.update().where(*unchanged).values(_progress(after))).rowcount != 1:
                raise OutOfDateError(tr("The table has moved on; look again."))
            if after.number != before.number:
                _insert_deal(connection, after)
            else:
                latest = (deals.c.table_id == after.id, deals.c.number == after.number)
                connection.execute(deals.update().where(*latest).values(_play(after)))

    def load(self, table_id: str) -> Sitting | None:
        tables, deals = schema.tables, schema.deals
        with self._transaction() as connection:
            table = connection.execute(tables.select().where(tables.c.id == table_id)).first()
            if table is None:
                return None
            seats = _seats(connection, table_id)
            row = connection.execute(
                deals.select().where(deals.c.table_id == table_id, deals.c.number == table.deal)
            ).one()
        game, luck = Game(table.game, table.options), int(row.luck)
        deal = game.deal(luck, hands=row.hands, stock=row.stock, dealer=row.dealer, carry=row.carry)
        while len(deal.history) < len(row.moves):  # the deal makes the chance moves among them itself
            deal.play(row.moves[len(deal.history)])
        return Sitting(
            table_id, game, seats, table.length, table.version, table.deal, table.totals, deal, luck
        )

    def finished_deals(self, sitting: Sitting) -> Match:
        """The match without a deal that is still being played, whose hands are secret."""
        deals = schema.deals
        query = (
            deals.select().where(deals.c.table_id == sitting.id, deals.c.finished).order_by(deals.c.number)
        )
        with self._transaction() as connection:
            rows = connection.execute(query).all()
        match = sitting.game.match(deals=sitting.length, names=[seat.name for seat in sitting.seats])
        for row in rows:
            deal = match.next_deal(hands=row.hands, stock=row.stock, dealer=row.dealer, carry=row.carry)
            for move in row.moves:
                deal.play(move)
        return match

    def unfinished(self, player: str, most: int) -> list[Sitting]:
        """A player's open matches, the latest first."""
        tables, seats = schema.tables, schema.seats
        query = sa.select(tables.c.id).join(seats).where(seats.c.player == player, ~tables.c.over)
        with self._transaction() as connection:
            ids = connection.scalars(query.order_by(tables.c.updated.desc()).limit(most)).all()
        return [sitting for table_id in ids if (sitting := self.load(table_id))]


def _seats(connection: sa.Connection, table_id: str) -> tuple[Seat, ...]:
    query = schema.seats.select().where(schema.seats.c.table_id == table_id).order_by(schema.seats.c.seat)
    return tuple(Seat(row.name, row.bot, row.player) for row in connection.execute(query))


def _progress(sitting: Sitting) -> dict[str, object]:
    return {
        "version": sitting.version,
        "deal": sitting.number,
        "totals": sitting.earlier,
        "over": sitting.over,
        "updated": time.time(),
    }


def _play(sitting: Sitting) -> dict[str, object]:
    return {"moves": [str(move) for move in sitting.deal.history], "finished": sitting.deal.over}


def _insert_deal(connection: sa.Connection, sitting: Sitting) -> None:
    deal = sitting.deal
    start = {"dealer": deal.dealer, "carry": deal.carry, "hands": deal.hands, "stock": deal.stock}
    place = {"table_id": sitting.id, "number": sitting.number}
    connection.execute(
        schema.deals.insert().values(**place, **start, luck=str(sitting.luck), **_play(sitting))
    )
