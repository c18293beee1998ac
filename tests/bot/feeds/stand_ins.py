"""Stand-ins for a feed's server, Open-Meteo, OSRM and a mailbox."""

import asyncio
from datetime import date, timedelta

from aiohttp import web
from aiohttp.test_utils import TestServer
from imapclient.exceptions import LoginError

from tests.bot.feeds.samples import feed


class Services:
    """One server for `/feed.ics`, Open-Meteo and OSRM. `trouble[name]` is a status, a body, or "hang"."""

    def __init__(self):
        self.feed = feed()
        self.trouble = {}
        self.requests = []
        self.today = lambda: date(2027, 3, 1)
        self.weather_code = 61
        self.route_seconds = 1380.4
        self._closing = asyncio.Event()

    async def __aenter__(self):
        app = web.Application()
        for path, name in [("/feed.ics", "feed"), ("/v1/forecast", "forecast"), ("/v1/search", "search")]:
            app.router.add_route("*", path, self._handler(name))
        app.router.add_get("/route/v1/driving/{points}", self._handler("route"))
        self._server = await TestServer(app).__aenter__()
        self.url = str(self._server.make_url("")).rstrip("/")
        return self

    async def __aexit__(self, *_):
        self._closing.set()
        await self._server.close()

    @property
    def config(self):
        return {"weather": {"base_url": self.url, "geocoding_url": self.url}, "routing": {"base_url": self.url}}

    def asked(self, name):
        return [request for kind, request in self.requests if kind == name]

    def _handler(self, name):
        async def handle(request):
            self.requests.append((name, request))
            trouble = self.trouble.get(name)
            if trouble == "hang":
                await self._closing.wait()
            if isinstance(trouble, int):
                error = {"code": "NoRoute"} if name == "route" else {"error": True, "reason": "Cannot initialize"}
                return web.json_response(error, status=trouble)
            return web.Response(body=trouble) if trouble else getattr(self, f"_{name}")(request.query)

        return handle

    def _feed(self, _):
        return web.Response(body=self.feed, content_type="text/calendar")

    def _forecast(self, query):
        days = [str(self.today() + timedelta(days=ahead)) for ahead in range(int(query["forecast_days"]))]
        is_south = float(query["latitude"]) < 45
        values = {
            "weather_code": 0 if is_south else self.weather_code,
            "temperature_2m_min": 11.2 if is_south else 2.6,
            "temperature_2m_max": 18.9 if is_south else 8.4,
            "precipitation_probability_max": None,
        }
        daily = {name: [values[name]] * len(days) for name in query["daily"].split(",")}
        return web.json_response({"utc_offset_seconds": 3600, "daily_units": {}, "daily": {"time": days, **daily}})

    def _search(self, query):
        found = {"results": [{"name": "Lisbon", "latitude": 38.72, "longitude": -9.13}]}
        return web.json_response({"generationtime_ms": 0.5, **(found if query["name"] == "Lisbon" else {})})

    def _route(self, _):
        return web.json_response({"code": "Ok", "routes": [{"duration": self.route_seconds, "distance": 14000.0}]})


class Mailbox:
    """Stands where `IMAPClient` does, for stories that poll hundreds of times. The protocol is tested on Dovecot."""

    def __init__(self):
        self.mails = []
        self.password = "secret"
        self.logins = 0

    def deliver(self, raw, *flags):
        """Gives its flags, which may be added to."""
        self.mails.append((raw, list(flags)))
        return self.mails[-1][1]

    def __call__(self, *_, **__):
        return self

    def login(self, _, password):
        self.logins += 1
        if password != self.password:
            raise LoginError("[AUTHENTICATIONFAILED] Authentication failed.")

    def select_folder(self, _, readonly):
        return {b"UIDVALIDITY": 1, b"EXISTS": len(self.mails)}

    def search(self, criteria):
        return [
            uid for uid, (_, flags) in enumerate(self.mails, 1) if "UNSEEN" not in criteria or b"\\Seen" not in flags
        ]

    def fetch(self, uids, _):
        return {uid: self._parts(*self.mails[uid - 1]) for uid in uids}

    def _parts(self, raw, flags):
        return {
            b"FLAGS": flags,
            b"INTERNALDATE": None,
            b"RFC822.SIZE": len(raw),
            b"BODY[HEADER]<0>": raw,
            b"BODY[]<0>": raw,
        }

    def logout(self):
        pass

    shutdown = logout
