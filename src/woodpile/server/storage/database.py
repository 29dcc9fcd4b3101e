"""Opening a database, bringing its schema up to date, and its transactions."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path

from woodpile.app.errors import OutOfDateError
from woodpile.errors import WoodpileError, missing_extra
from woodpile.files import user_path
from woodpile.words import tr
from woodpile.words.typed import printable

#: Any number would do: servers that start together take this lock in turn to migrate.
_MIGRATION_LOCK = 8632
#: How long a write waits for a lock that something else holds.
LOCK_SECONDS = 5.0
_LOCKED = {"55P03", "SQLITE_BUSY"}
#: With these, a connection whose other end has vanished fails within about twenty seconds.
_POSTGRES_TIMEOUTS = {
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
}
_UNIQUE_VIOLATIONS = {"23505", "SQLITE_CONSTRAINT_PRIMARYKEY", "SQLITE_CONSTRAINT_UNIQUE"}


class StoreError(WoodpileError):
    """The database could not be opened, read or written."""


class BusyError(StoreError):
    """Something else kept the database locked, so any other write would have waited in vain too."""


def default_url() -> str:
    folder = user_data_path("woodpile", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(tr("Cannot write {path}: {problem}.", path=folder, problem=error.strerror)) from None
    return sa.URL.create("sqlite", database=str(folder / "woodpile.db")).render_as_string()


def _cause(error: Exception) -> str:
    return printable(str(getattr(error, "orig", None) or error).partition("\n")[0])


def _postgres_engine(url: sa.URL) -> sa.Engine:
    with_timeouts = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_TIMEOUTS, **url.query})
    try:
        engine = sa.create_engine(with_timeouts, pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        raise missing_extra("postgres") from None

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = {round(1000 * LOCK_SECONDS)}")
        connection.commit()

    return engine


def _parsed(url: str) -> sa.URL:
    return sa.make_url(url) if "://" in url else sa.URL.create("sqlite", database=str(user_path(url)))


def sqlite_path(url: str) -> Path | None:
    """Where a SQLite database is or can be made. For anything else, `Database` opens it or says why not."""
    with suppress(sa.exc.SQLAlchemyError, OSError, ValueError):
        parsed = _parsed(url)
        if parsed.get_backend_name() == "sqlite" and parsed.database and parsed.database != ":memory:":
            path = Path(parsed.database).resolve()
            return path if path.parent.is_dir() and not path.is_dir() else None
    return None


def _engine(url: str) -> sa.Engine:
    parsed = _parsed(url)
    if parsed.get_backend_name() in ("postgresql", "postgres"):
        return _postgres_engine(parsed)
    if parsed.get_backend_name() != "sqlite":
        return sa.create_engine(parsed, hide_parameters=True)
    if parsed.database in (None, "", ".", ":memory:"):
        raise ValueError(tr("it must be a file, or matches could not be resumed"))
    # There is no limit on connections, so that no read waits for one behind writes that wait for a lock.
    engine = sa.create_engine(
        parsed, hide_parameters=True, max_overflow=-1, connect_args={"timeout": LOCK_SECONDS}
    )

    # Python's sqlite3 starts no transaction for a read or a change of schema, so they are started below.
    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")

    return engine


def migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


class Database:
    def __init__(self, url: str, migrate: bool = True) -> None:
        """Opens the database at a SQLAlchemy URL or a file's path, and brings its schema up to date."""
        try:
            self.engine = _engine(url)
            self.postgres = self.engine.dialect.name == "postgresql"
            self._sqlite = self.engine.dialect.name == "sqlite"
            if migrate:
                self._migrate()
        except StoreError:
            raise
        except (sa.exc.SQLAlchemyError, ImportError, ValueError) as error:
            raise StoreError(tr("Cannot open the database: {problem}.", problem=_cause(error))) from None

    def _migrate(self) -> None:
        config = migrations()
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        with self._begun(writes=True) as connection:
            if self.postgres:
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
                raise StoreError(tr("The database was written by a newer Woodpile. Upgrade to open it."))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        if self._sqlite:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    def checkpoint(self) -> None:
        """Moves what is in SQLite's `-wal` file into the database's own, even if others have it open."""
        if self._sqlite:
            with suppress(sa.exc.SQLAlchemyError), self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _begun(self, writes: bool) -> Iterator[sa.Connection]:
        with self.engine.connect() as connection:
            if self._sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
            elif not writes:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection
            connection.commit()

    @contextmanager
    def transaction(self, *, writes: bool = False) -> Iterator[sa.Connection]:
        """One that only reads sees a single moment. A key that is taken raises `OutOfDateError`."""
        try:
            with self._begun(writes) as connection:
                yield connection
        except sa.exc.SQLAlchemyError as error:
            cause = getattr(error, "orig", None)
            codes = {getattr(cause, name, None) for name in ("sqlstate", "sqlite_errorname")}
            if codes & _UNIQUE_VIOLATIONS:
                raise OutOfDateError from None
            message = tr("The database failed, so nothing was changed: {problem}.", problem=_cause(error))
            raise (BusyError if codes & _LOCKED else StoreError)(message) from None
