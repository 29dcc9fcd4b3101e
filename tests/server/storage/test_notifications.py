import os
import signal

from tests.server.client import Party, Player, eventually
from woodpile.server.storage import notifications


def test_a_server_whose_notifications_stop_silently_says_so_and_recovers(serving, postgres, monkeypatch):
    monkeypatch.setattr(notifications, "SILENT_SECONDS", 2)
    url = postgres.new_database()
    with serving(url) as deaf:

        def listeners():
            query = (
                "SELECT pid FROM pg_stat_activity WHERE query ^@ 'LISTEN' AND datname = current_database()"
            )
            with deaf.store.database.transaction() as connection:
                return connection.exec_driver_sql(query).scalars().all()

        eventually(listeners)
        (backend,) = listeners()
        with serving(url) as other, Party([other, deaf]) as party:
            http, pool = Player(deaf).http, deaf.store.database.engine.pool
            # The connection stays open and silent, and at first no new one can be made.
            pool.recreate = None
            os.kill(backend, signal.SIGSTOP)
            try:
                moved = party.lines[0].do("move", move=party.lines[0].first_move)
                eventually(lambda: http.get("/api/health").status_code == 503)
                del pool.recreate
                party.lines[1].reach(moved["version"])
                eventually(lambda: http.get("/api/health").status_code == 200)
            finally:
                os.kill(backend, signal.SIGCONT)
